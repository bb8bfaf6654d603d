import { largeBoard, squaresOf, toProblem, tourFault } from "@knights-tour/testing";
import type { Puzzle } from "@knights-tour/testing";
import { fastest, heading, reportTime } from "@knights-tour/testing/bench";
import { seededRandom } from "../src/model/random.js";
import { solve } from "../src/solve/solve.js";
import { scatterHoles } from "./random-shapes.js";

function timeTour(puzzle: Puzzle): number {
  const problem = toProblem(puzzle);
  const { result, ms } = fastest(1, () => solve(problem));
  const fault = result.status === "found" ? tourFault(puzzle, result.tour.path) : result.status;
  if (fault) throw new Error(`No tour of ${puzzle.rows}×${puzzle.cols}: ${fault}`);
  return ms;
}

/** Each time is a single run, and the first is the process's first call. */
function reportBoard(name: string, board: Puzzle, limitMs: number): void {
  reportTime(`${name}, closed`, timeTour({ ...board, closed: true }), limitMs);
  const squares = squaresOf(board);
  const start = squares[Math.floor(squares.length * 0.3141)];
  const end = squares.findLast(([row, col]) => (row + col + start[0] + start[1]) % 2 === 1);
  reportTime(`${name}, open`, timeTour(board), limitMs);
  reportTime(`${name}, from a square`, timeTour({ ...board, start }), limitMs);
  reportTime(`${name}, between two squares`, timeTour({ ...board, start, end }), limitMs);
}

function holedSquare(side: number, share: number): Puzzle {
  const kept = scatterHoles(side, side, share, 3, seededRandom(0));
  const full = { rows: side, cols: side };
  return { ...full, holes: squaresOf(full).filter((_, index) => !kept[index]) };
}

heading("Large boards with holes");
reportBoard("holes-100", largeBoard("holes-100"), 200);
reportBoard("holes-300", largeBoard("holes-300"), 1000);
reportBoard("1000×1000 with 5% holes", holedSquare(1000, 0.05), 15_000);
