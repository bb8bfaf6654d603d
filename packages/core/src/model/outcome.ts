import type { SpentBudget, Stats } from "./budget.js";
import type { MethodName } from "./method.js";
import type { Impossibility } from "./reason.js";
import type { Tour } from "./tour.js";

/** A tour, a proof that there is none, or a spent budget, after which nothing is known. */
export type Outcome = { method: MethodName; stats: Stats } & (
  | { status: "found"; tour: Tour }
  | { status: "impossible"; reason: Impossibility }
  | { status: "gave-up"; reason: SpentBudget }
);
