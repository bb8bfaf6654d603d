import type { SpentBudget } from "./budget.js";
import type { Impossibility } from "./reason.js";
import type { Square } from "./square.js";
import type { Tour } from "./tour.js";

/** Whether a partial path can still become a tour. Plain data. */
export type Prospect =
  /** `tour` begins with the path, and `next` is its following square: a hint that is proven. */
  | { status: "finishable"; tour: Tour; next: Square | undefined }
  /** The first `step - 1` squares can be finished, as `tour` shows; with `square` after them, not. */
  | { status: "doomed"; step: number; square: Square; reason: Impossibility; tour: Tour }
  /** The problem has no tour, whatever the path. */
  | { status: "impossible"; reason: Impossibility }
  /** The budget ran out. */
  | { status: "unknown"; reason: SpentBudget };
