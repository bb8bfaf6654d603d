import {
  hasSquare,
  rectangle,
  squareAt,
  withHoles,
  type Problem,
  type Square,
} from "@knights-tour/core";

/** The problem that the page opens with. */
export const OPENING_PROBLEM: Problem = { board: rectangle(5), start: { row: 0, col: 0 } };

/** The problem on a board of another size, with the holes, start and end that still fit. */
export function resized(problem: Problem, rows: number, cols: number): Problem {
  const full = rectangle(rows, cols);
  const holes = Array.from(problem.board.holes, (hole) => squareAt(problem.board, hole)).filter(
    (hole) => hasSquare(full, hole),
  );
  const board = holes.length < rows * cols ? withHoles(full, holes) : full;
  const kept = (square?: Square): Square | undefined =>
    square && hasSquare(board, square) ? square : undefined;
  return { board, start: kept(problem.start), end: kept(problem.end), closed: problem.closed };
}
