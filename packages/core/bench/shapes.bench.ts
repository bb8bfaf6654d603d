import { shapes, toProblem, tourFault } from "@knights-tour/testing";
import { fastest, heading, report, reportTime, showMs } from "@knights-tour/testing/bench";
import type { Outcome } from "../src/model/outcome.js";
import { solve } from "../src/solve/solve.js";
import { randomShapes, type NamedPuzzle } from "./random-shapes.js";

const LIMIT_EACH_MS = 5000;

interface Run {
  name: string;
  outcome: Outcome;
  ms: number;
}

function run(puzzle: NamedPuzzle): Run {
  const problem = toProblem(puzzle);
  const { result: outcome, ms } = fastest(1, () => solve(problem, { timeoutMs: LIMIT_EACH_MS }));
  const fault = outcome.status === "found" && tourFault(puzzle, outcome.tour.path);
  if (fault) throw new Error(`${puzzle.name}: ${fault}`);
  return { name: puzzle.name, outcome, ms };
}

const total = (times: number[]): number => times.reduce((sum, ms) => sum + ms, 0);

function reportSlowest(runs: Run[]): void {
  const { name, ms } = runs.reduce((slowest, next) => (next.ms > slowest.ms ? next : slowest));
  reportTime(`the slowest, ${name}`, ms, LIMIT_EACH_MS);
}

heading("The known shapes");
const known = shapes();
const knownRuns = known.map(run);
const wrong = known.filter(({ status }, at) => knownRuns[at].outcome.status !== status);
if (wrong.length > 0)
  throw new Error(`Wrong verdicts: ${wrong.map(({ name }) => name).join(", ")}`);
reportTime(`all ${known.length} together`, total(knownRuns.map(({ ms }) => ms)), 4000);
report(
  "CP-SAT 9.6, as recorded with the cases",
  showMs(total(known.map((shape) => shape.cpSatMs))),
);
reportSlowest(knownRuns);

heading("1,000 seeded shapes of up to 600 squares");
const runs = randomShapes(1000, 0).map(run);
const left = runs.filter(({ outcome }) => outcome.status === "gave-up").length;
report(`left open after ${showMs(LIMIT_EACH_MS)}`, String(left), { goal: "none", met: left === 0 });
report("all together", showMs(total(runs.map(({ ms }) => ms))));
reportSlowest(runs);
const verdicts = runs.map(({ outcome }) => `${outcome.status} by ${outcome.method}`).sort();
for (const verdict of new Set(verdicts)) {
  report(verdict, String(verdicts.filter((other) => other === verdict).length));
}
