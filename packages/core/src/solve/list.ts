import { checkFields } from "../errors/arguments.js";
import { BUDGET_FIELDS, Meter, type Budget } from "../model/budget.js";
import type { Outcome } from "../model/outcome.js";
import type { Problem } from "../model/problem.js";
import type { TableChoice } from "../model/table.js";
import type { Tour } from "../model/tour.js";
import { outcomeOf } from "./outcome.js";
import { TableOrder } from "./table-order.js";

export interface ListOptions extends Budget {
  /** `nextxy2` by default. */
  table?: TableChoice;
}

/**
 * Every tour in table order, each found only when it is asked for. The budget covers the whole
 * list. The generator's return value tells why it ended: "impossible" when no further tour exists.
 */
export function listTours(
  problem: Problem,
  options: ListOptions = {},
): Generator<Tour, Exclude<Outcome, { status: "found" }>> {
  // Built outside the generator, so that bad input throws at the call.
  checkFields("options", options, ["table", ...BUDGET_FIELDS]);
  const { table, ...budget } = options;
  const meter = new Meter(budget);
  const tours = new TableOrder(problem, table, meter);
  return (function* () {
    for (;;) {
      const outcome = outcomeOf(problem.board, meter, () => tours.next());
      if (outcome.status !== "found") return outcome;
      yield outcome.tour;
    }
  })();
}
