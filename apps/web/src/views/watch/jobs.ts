import { findFatalMove, type Problem, type Prospect, type Square } from "@knights-tour/core";
import type { Recipe } from "../../search/params.js";
import { Tape, type Command, type WatchReport } from "./tape.js";

const JUDGING_MS = 3000;

let tape: Tape;

export function load(problem: Problem, recipe: Recipe): void {
  tape = new Tape(problem, recipe);
}

export function wind(command: Command): WatchReport {
  return tape.wind(command);
}

export function judge(problem: Problem, path: readonly Square[]): Prospect {
  return findFatalMove(problem, path, { timeoutMs: JUDGING_MS });
}
