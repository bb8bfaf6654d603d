import type { Board } from "../model/board.js";
import { spentBudget, type Meter } from "../model/budget.js";
import type { Outcome } from "../model/outcome.js";
import type { Settled } from "./settle.js";

/** Does the work, and reports its answer or the budget that cut it short. */
export function outcomeOf(board: Board, meter: Meter, work: () => Settled): Outcome {
  try {
    const answer = work();
    const { method } = answer;
    return answer.status === "found"
      ? { status: "found", method, tour: { board, path: answer.path }, stats: meter.stats }
      : { status: "impossible", method, reason: answer.reason, stats: meter.stats };
  } catch (error) {
    return { status: "gave-up", method: "auto", reason: spentBudget(error), stats: meter.stats };
  }
}
