import {
  createGame,
  gameState,
  hasSquare,
  rectangle,
  squareAt,
  type Board,
  type Fault,
  type Square,
  type Verdict,
} from "@knights-tour/core";
import { sameSquare } from "../../board/squares.js";

/** The places in a path that the knight cannot reach from the place before. */
export function breaksIn({ rows, cols }: Board, path: Uint32Array): number[] {
  const board = rectangle(rows, cols);
  return [...path.keys()].slice(1).filter((at) => {
    const { moves } = gameState(createGame({ board, start: squareAt(board, path[at - 1]) }));
    return !moves.some((move) => sameSquare(move, squareAt(board, path[at])));
  });
}

/**
 * The step that the text gives each place of the path, or 0 where the verdict leaves it in doubt.
 * A verdict holds only the order of the squares; its faults tell where the count repeats or skips.
 */
export function stepsAlong(verdict: Verdict, breaks: readonly number[]): number[] {
  const { board, path, faults, faultCount, reading } = verdict;
  const steps = countAlong(verdict, unreportedGaps(verdict, breaks));
  const upTo = (known: number): number[] => steps.map((step) => (step <= known ? step : 0));
  const isUnnumbered = reading.firstStep === undefined;
  if (faults.length < faultCount) return upTo(isUnnumbered ? faults[faults.length - 1].step : 0);
  // A number past the count of visits is reported only as the lack of a smaller one.
  const last = faults.find(({ code }) => code === "unvisited-square")?.step;
  if (isUnnumbered || last === undefined) {
    return upTo(path.length + faults.filter((fault) => isOutside(fault, board)).length);
  }
  // The count can only fall short, so it is right throughout if it is right at the end.
  const metAllRepeats = new Set(steps).size + repeatsIn(faults).length === steps.length;
  return upTo(metAllRepeats && steps.at(-1) === last ? last : 0);
}

/** With squares unvisited, a missing number is no fault, and shows only as a break without one. */
function unreportedGaps({ board, path, faults }: Verdict, breaks: readonly number[]): number[] {
  if (repeatsIn(faults).length > 0 || faults.some((fault) => skippedBy(fault, board).length > 0)) {
    return [];
  }
  const jumps = faults.filter(({ code }) => code === "illegal-move").flatMap(culpritsOf);
  return breaks.filter((at) => !jumps.some((to) => sameSquare(to, squareAt(board, path[at]))));
}

function countAlong({ board, path, faults }: Verdict, gaps: readonly number[]): number[] {
  const skipped = new Set(faults.flatMap((fault) => skippedBy(fault, board)));
  const repeats = repeatsIn(faults);
  let step = 0;
  return Array.from(path, (_, at) => {
    if (repeats[0] === step) return repeats.shift() ?? step;
    step += gaps.includes(at) ? 2 : 1;
    while (skipped.has(step)) step++;
    return step;
  });
}

function repeatsIn(faults: readonly Fault[]): number[] {
  return faults.filter(({ code }) => code === "repeated-number").map(({ step }) => step);
}

/** The step, if any, that this fault shows to have no place in the path. */
function skippedBy(fault: Fault, board: Board): number[] {
  if (fault.code === "repeated-number") return fault.missing ? [fault.missing] : [];
  return fault.code === "missing-number" || isOutside(fault, board) ? [fault.step] : [];
}

function isOutside({ code, squares }: Fault, { rows, cols }: Board): boolean {
  return code === "off-board" && !hasSquare(rectangle(rows, cols), squares[0]);
}

/** The squares that have the fault's step. */
export function culpritsOf({ code, squares }: Fault): Square[] {
  if (code === "repeated-number") return squares;
  if (code === "unvisited-square") return [];
  return code === "illegal-move" ? squares.slice(1) : squares.slice(0, 1);
}
