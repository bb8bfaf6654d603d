import type { Meter } from "../model/budget.js";
import type { Problem } from "../model/problem.js";
import type { Impossibility } from "../model/reason.js";
import { squareIndex, type Square } from "../model/square.js";
import { settle } from "./settle.js";

export interface Finishable {
  /** The length of the longest beginning of the path that some tour shares. */
  length: number;
  /** Such a tour. */
  tour: Uint32Array;
  /** Why the beginning that is one square longer has none, unless the whole path is shared. */
  reason?: Impossibility;
}

/**
 * Finds where a path goes wrong. `known` is a tour of the problem, so it shares the opening.
 * Every beginning of a finishable path is finishable, which allows a binary search; each tour
 * that turns up on the way vouches for as much of the path as it happens to share.
 */
export function longestFinishable(
  problem: Problem,
  path: readonly Square[],
  known: Uint32Array,
  meter: Meter,
): Finishable {
  const shared = (tour: Uint32Array): number => {
    const differing = path.findIndex(
      (square, step) => tour[step] !== squareIndex(problem.board, square),
    );
    return differing < 0 ? path.length : differing;
  };
  const best: Finishable = { length: shared(known), tour: known };
  let doomed = path.length + 1;
  // The whole path goes first: that one question is all that a sound path needs.
  for (let tried = path.length; best.length + 1 < doomed; tried = (best.length + doomed) >> 1) {
    meter.tick();
    const answer = settle({ ...problem, moves: path.slice(0, tried) }, meter);
    if (answer.status === "found") {
      best.tour = answer.path;
      best.length = shared(answer.path);
    } else {
      best.reason = answer.reason;
      doomed = tried;
    }
  }
  return best;
}
