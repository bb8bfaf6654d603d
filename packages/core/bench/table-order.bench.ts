import { deepStrictEqual } from "node:assert";
import { firstTours, toPairs, toProblem } from "@knights-tour/testing";
import { heading, report, reportTime, showMs } from "@knights-tour/testing/bench";
import { solve, type TableName } from "../src/index.js";

heading("The first tour in table order (baseline: CP-SAT at each step, 20 s on 20×20)");
for (const known of firstTours()
  .filter(({ rows }) => rows > 8)
  .reverse()) {
  const outcome = solve(toProblem(known), { table: known.table as TableName });
  deepStrictEqual(outcome.status === "found" && toPairs(outcome.tour), known.path);
  const what = `${known.rows}×${known.cols}, ${known.table}`;
  if (known.rows === 20) reportTime(what, outcome.stats.ms, 5000);
  else report(what, showMs(outcome.stats.ms));
}
