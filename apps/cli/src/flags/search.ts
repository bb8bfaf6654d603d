import {
  parseTable,
  TABLE_NAMES,
  tableName,
  TABLES,
  type Budget,
  type Table,
} from "@knights-tour/core";
import type { Command } from "commander";
import { remark, showProgress } from "../io/stderr.js";
import { say } from "../messages/index.js";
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

/** Says how pasted moves were read, since a swap of rows and columns would pass unseen. */
export function readTable(text: string | undefined): Table | undefined {
  if (text === undefined) return undefined;
  const table = parseTable(text);
  const isNamed = TABLE_NAMES.some((name) => TABLES[name] === table);
  if (!isNamed) remark(say().tableRead(table.join(" "), tableName(table)));
  return table;
}
