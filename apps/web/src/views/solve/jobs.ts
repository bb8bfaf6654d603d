import {
  countTours,
  solve,
  type CountOutcome,
  type Outcome,
  type Problem,
  type Progress,
} from "@knights-tour/core";
import { TourBook, type Page } from "./tour-book.js";

/** A phone ends a tab that takes much more. */
const COUNT_MEMORY_BYTES = 512 * 2 ** 20;

let shelf: { key: number; book: TourBook } | undefined;

export function find(problem: Problem, timeoutMs: number): Outcome {
  return solve(problem, { timeoutMs });
}

/** Calls with one `key` are about one problem, and carry on its list. */
export function turnTo(key: number, problem: Problem, number: number): Page | undefined {
  if (shelf?.key !== key) shelf = { key, book: new TourBook(problem) };
  return shelf.book.page(number);
}

export function count(
  problem: Problem,
  perStart: boolean,
  onProgress: (progress: Progress) => void,
): CountOutcome {
  return countTours(problem, { perStart, onProgress, maxMemoryBytes: COUNT_MEMORY_BYTES });
}
