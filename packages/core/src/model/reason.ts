import type { Square } from "./square.js";

/** Why a problem has no tour. `squares` are the ones to look at, and may be none. */
export type Impossibility = { squares: Square[] } & (
  | { code: "too-few-squares" } // closed, on fewer than three squares
  | { code: "end-too-early" } // the end is the start, or is among the opening moves; squares: the end
  | { code: "ends-apart" } // closed, but the two ends are not a move apart; squares: first, last
  | { code: "exhausted" } // an exact search tried everything
);
