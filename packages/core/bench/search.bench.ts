import { deepStrictEqual } from "node:assert";
import { classicRun, naiveEvents, plainSearches, toPairs, toProblem } from "@knights-tour/testing";
import { fastest, heading, report, reportTime, showMs } from "@knights-tour/testing/bench";
import { createSearch, createTimeline, rectangle, type TableName } from "../src/index.js";

const millionsASecond = (count: number, ms: number): string =>
  `${(count / ms / 1000).toFixed(1)} M/s`;

function pull(events: Iterable<unknown>, count: number): void {
  const iterator = events[Symbol.iterator]();
  for (let pulled = 0; pulled < count; pulled++) iterator.next();
}

heading("Plain backtracking: the long known searches, checked");
for (const known of plainSearches().filter(({ placements }) => placements >= 10_000_000)) {
  const outcome = createSearch(toProblem(known), { table: known.table as TableName }).run();
  const { placements, backtracks, ms } = outcome.stats;
  deepStrictEqual(
    [
      outcome.status,
      placements,
      backtracks,
      outcome.status === "found" ? toPairs(outcome.tour) : [],
    ],
    [known.status, known.placements, known.backtracks, known.path],
  );
  report(
    `${known.rows}×${known.cols} from ${known.start}, ${known.table}: ${placements} placements`,
    showMs(ms),
  );
}
const wide = fastest(3, () => createSearch({ board: rectangle(10) }).run({ maxPlacements: 2e7 }));
report("10×10, too large for one word a colour", millionsASecond(2e7, wide.ms));

heading("Pulling the events of the classic run");
const classic = classicRun();
const naive = fastest(2, () => pull(naiveEvents(classic), 2e5));
report("baseline: the naive recursion as a generator", millionsASecond(2e5, naive.ms));
const machine = fastest(3, () => pull(createSearch(toProblem(classic)), 2e7));
report("createSearch", millionsASecond(2e7, machine.ms), {
  goal: "5 M/s",
  met: 2e7 / machine.ms >= 5000,
});

heading("Seeking in the classic run");
const timeline = createTimeline(toProblem(classic));
report("baseline: the whole run, leaving checkpoints", showMs(fastest(1, () => timeline.run()).ms));
const jumps = Array.from({ length: 200 }, (_, jump) => (jump * 123_456_789) % classic.placements);
const times = jumps.map((placements) => fastest(1, () => timeline.seek({ placements })).ms);
reportTime("the slowest of 200 jumps", Math.max(...times), 100);
