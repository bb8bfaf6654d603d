import { hasSquare, isInside, squareCount, type Board } from "../model/board.js";
import type { Fault } from "../model/fault.js";
import { openingOf, type Problem } from "../model/problem.js";
import { squareIndex, isKnightMove, sameSquare, squareAt, type Square } from "../model/square.js";
import type { Walk } from "./walk.js";

const MOST_FAULTS = 100;
const MOST_UNVISITED = 1000;

export interface Findings {
  path: Uint32Array;
  steps: Uint32Array;
  /** Enough of the faults to hold the first hundred. */
  faults: Fault[];
  faultCount: number;
}

/** Follows the walk, and finds what keeps it from being a knight's tour of the board. */
export function findFaults(walk: Walk, board: Board): Findings {
  const faults: Fault[] = [];
  let faultCount = 0;
  const report = (fault: Fault): void => {
    if (faultCount++ < MOST_FAULTS) faults.push(fault);
  };
  const path = new Uint32Array(walk.length);
  const steps = new Uint32Array(walk.length);
  const stepAt = new Uint32Array(board.rows * board.cols);
  const missing = missingSteps(walk);
  let [length, visited, repeats] = [0, 0, 0];

  for (let visit = 0; visit < walk.length; visit++) {
    const step = walk.step(visit);
    const square = walk.square(visit);
    if (step === walk.step(visit - 1)) {
      const squares = [walk.square(visit - 1), square];
      report({ code: "repeated-number", step, squares, missing: missing[repeats++] });
    } else if (followsOn(walk, visit) && !isKnightMove(walk.square(visit - 1), square)) {
      report({ code: "illegal-move", step, squares: [walk.square(visit - 1), square] });
    }
    const index = squareIndex(board, square);
    if (isInside(board, square)) {
      steps[length] = step;
      path[length++] = index;
    }
    if (!hasSquare(board, square)) report({ code: "off-board", step, squares: [square] });
    else if (stepAt[index] > 0) {
      report({ code: "repeated-square", step, squares: [square], firstStep: stepAt[index] });
    } else {
      stepAt[index] = step;
      visited++;
    }
  }

  const count = squareCount(board) - visited;
  if (count > 0) {
    const step = Math.max(1, walk.step(walk.length - 1));
    report({ code: "unvisited-square", step, squares: unvisited(board, stepAt), count });
  } else {
    // Only the gaps that no repeated number accounts for are faults of their own.
    const gaps = missing.slice(repeats);
    const numbered = gaps.slice(0, MOST_FAULTS);
    faults.push(...numbered.map((step): Fault => ({ code: "missing-number", step, squares: [] })));
    faultCount += gaps.length;
  }
  return { path: path.subarray(0, length), steps: steps.subarray(0, length), faults, faultCount };
}

/** Whether this visit and the one before are consecutive steps, and the only ones so numbered. */
function followsOn(walk: Walk, visit: number): boolean {
  const step = walk.step(visit);
  return (
    visit > 0 &&
    walk.step(visit - 1) === step - 1 &&
    walk.step(visit - 2) !== step - 1 &&
    walk.step(visit + 1) !== step
  );
}

/** The steps, up to the count of visits, that no visit has. */
function missingSteps(walk: Walk): number[] {
  const missing: number[] = [];
  for (let visit = 0; visit <= walk.length; visit++) {
    const next = Math.min(walk.step(visit), walk.length + 1);
    for (let step = walk.step(visit - 1) + 1; step < next; step++) missing.push(step);
  }
  return missing;
}

function unvisited(board: Board, stepAt: Uint32Array): Square[] {
  const squares: Square[] = [];
  for (let at = stepAt.indexOf(0); at >= 0; at = stepAt.indexOf(0, at + 1)) {
    const square = squareAt(board, at);
    if (hasSquare(board, square) && squares.push(square) === MOST_UNVISITED) break;
  }
  return squares;
}

/** Where the walk, legal or not, is not what the problem asks for. */
export function findUnmetWishes(walk: Walk, problem: Problem): Fault[] {
  if (walk.length === 0) return [];
  const faults: Fault[] = [];
  const opening = openingOf(problem).slice(0, walk.length);
  const wrong = opening.findIndex((square, visit) => !sameSquare(square, walk.square(visit)));
  if (wrong >= 0) {
    const code = wrong === 0 ? "wrong-start" : "wrong-opening";
    faults.push({ code, step: walk.step(wrong), squares: [walk.square(wrong), opening[wrong]] });
  }
  const step = walk.step(walk.length - 1);
  const [first, last] = [walk.square(0), walk.square(walk.length - 1)];
  if (problem.end && !sameSquare(last, problem.end)) {
    faults.push({ code: "wrong-end", step, squares: [last, problem.end] });
  }
  if (problem.closed && (walk.length < 3 || !isKnightMove(last, first))) {
    faults.push({ code: "not-closed", step, squares: [last, first] });
  }
  return faults;
}

export function firstFaults(faults: Fault[]): Fault[] {
  return faults.sort((a, b) => a.step - b.step).slice(0, MOST_FAULTS);
}
