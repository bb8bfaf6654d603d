import type { Board } from "@knights-tour/core";
import { fitsGrid } from "../../problem/limits.js";

/** Past this, a page lays out the step numbers too slowly to follow a stroke, and too densely to read. */
const MOST_GRID_SQUARES = 256;
/** Past this, the squares of the whole board are too small to aim at. */
const LONGEST_EDITED_SIDE = 64;

/** Whether the board is drawn square by square, and not on a canvas. */
export function isDrawnAsGrid(board: Board): boolean {
  return fitsGrid(board) && board.rows * board.cols <= MOST_GRID_SQUARES;
}

/** Whether the board must be zoomed before it can be edited. */
export function needsZoom({ rows, cols }: Board): boolean {
  return Math.max(rows, cols) > LONGEST_EDITED_SIDE;
}
