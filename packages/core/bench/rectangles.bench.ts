import { fastest, heading, report, reportTime, showMs } from "@knights-tour/testing/bench";
import { rectangle } from "../src/model/board.js";
import type { Problem } from "../src/model/problem.js";
import { solve } from "../src/solve/solve.js";

const MEGABYTE = 1e6;

function timeSolve(problem: Problem, runs: number, expected = "found"): number {
  const { result, ms } = fastest(runs, () => solve(problem).status);
  if (result !== expected) throw new Error(`Expected ${expected}, got ${result}.`);
  return ms;
}

/** The baseline: no method can do less than write each square once. */
function timeFill(length: number, runs: number): number {
  return fastest(runs, () => new Uint32Array(length).fill(1).length).ms;
}

/** Two ends well inside the board and far apart, in the colours that it calls for. */
function between(rows: number, cols: number): Problem {
  const evenShare = (length: number, share: number): number => 2 * Math.floor((length * share) / 2);
  const start = { row: evenShare(rows, 0.3), col: evenShare(cols, 0.4) };
  const end = { row: evenShare(rows, 0.2), col: evenShare(cols, 0.9) + 1 - ((rows * cols) % 2) };
  return { board: rectangle(rows, cols), start, end };
}

heading("Rectangles: the first calls of a process");
report("8×8 from a corner", showMs(timeSolve({ board: rectangle(8) }, 1)));
report("1000×1000, closed", showMs(timeSolve({ board: rectangle(1000), closed: true }, 1)));

heading("Rectangles: the largest, between two given squares");
const memoryBefore = process.memoryUsage.rss();
report("10,000×10,000", showMs(timeSolve(between(10_000, 10_000), 1)));
const growth = (process.resourceUsage().maxRSS * 1024 - memoryBefore) / MEGABYTE;
report("memory that it added", `${growth.toFixed(0)} MB`, {
  goal: "little more than the tour's 400 MB",
  met: growth < 440,
});

heading("Rectangles: against filling a new Uint32Array of the same length");
const fillMs = timeFill(3001 ** 2, 9);
const tourMs = timeSolve(between(3001, 3001), 9);
report("the fill, 3001×3001", showMs(fillMs));
report("a tour of 3001×3001 between two given squares", showMs(tourMs));
report("tour ÷ fill", `${(tourMs / fillMs).toFixed(2)}×`, {
  goal: "at most 4×",
  met: tourMs <= 4 * fillMs,
});
for (const side of [1000, 3000]) {
  const closedMs = timeSolve({ board: rectangle(side), closed: true }, 9);
  report(`a closed tour of ${side}×${side}`, showMs(closedMs));
}

heading("Rectangles: ten times the squares");
const tenfold = timeSolve(between(9491, 9491), 3) / tourMs;
report("9491×9491 ÷ 3001×3001", `${tenfold.toFixed(1)}×`, {
  goal: "about 10×",
  met: tenfold < 15,
});

heading("Rectangles: strips, between two given squares");
for (const width of [3, 4, 5]) {
  reportTime(`${width}×100,000`, timeSolve(between(width, 100_000), 1), 1000);
}
const hopeless = {
  board: rectangle(3, 10_000_000),
  start: { row: 1, col: 2 },
  end: { row: 0, col: 5_000_000 },
};
report("3×10,000,000, proved impossible", showMs(timeSolve(hopeless, 1, "impossible")));
