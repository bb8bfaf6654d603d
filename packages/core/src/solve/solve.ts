import { checkAmount, Meter, type Budget } from "../model/budget.js";
import type { Outcome } from "../model/outcome.js";
import { checkProblem, type Problem } from "../model/problem.js";
import type { Table, TableName } from "../model/table.js";
import { createSearch } from "../search/search.js";
import type { Strategy } from "../search/strategies.js";
import { outcomeOf } from "./outcome.js";
import { settle } from "./settle.js";
import { TableOrder } from "./table-order.js";

export interface SolveOptions extends Budget {
  /** `auto`, the default, picks the best method; the others run the backtracking machine. */
  strategy?: Strategy | "auto";
  /** With `auto`, asks for the very tour that `plain` would find: a much harder job. */
  table?: TableName | Table;
  /** Varies the tour of `auto`, where its method is randomised. */
  seed?: number;
}

/** Finds a tour, proves that there is none, or gives up when the budget is spent. */
export function solve(problem: Problem, options: SolveOptions = {}): Outcome {
  const { strategy = "auto", table, seed = 0 } = options;
  if (strategy !== "auto") return createSearch(problem, { strategy, table }).run(options);

  checkProblem(problem);
  checkAmount("seed", seed);
  const meter = new Meter(options);
  return outcomeOf(problem.board, meter, () =>
    table === undefined
      ? settle(problem, meter, seed)
      : new TableOrder(problem, table, meter).next(),
  );
}
