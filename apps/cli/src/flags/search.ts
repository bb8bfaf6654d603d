import { parseTable, TABLE_NAMES, type Budget, type Table } from "@knights-tour/core";
import type { Command } from "commander";
import { showProgress } from "../io/stderr.js";
import { seconds, wholeNumber } from "./values.js";

export const TABLE_HELP = `${TABLE_NAMES.join(", ")}, or your own eight moves`;

export interface BudgetFlags {
  timeout: number;
  maxPlacements?: number;
}

export function addBudgetFlags(command: Command, defaultTimeout = 0): void {
  command
    .option("--timeout <seconds>", "give up after this long; 0 is never", seconds, defaultTimeout)
    .option("--max-placements <n>", "give up after marking this many squares", wholeNumber);
}

export function readBudget({ timeout, maxPlacements }: BudgetFlags): Budget {
  return {
    timeoutMs: timeout > 0 ? timeout * 1000 : undefined,
    maxPlacements,
    onProgress: showProgress,
  };
}

export function readTable(text: string | undefined): Table | undefined {
  return text === undefined ? undefined : parseTable(text);
}
