import { columnName, hasSquare, type Board, type Square } from "@knights-tour/core";
import { columns } from "./columns.js";

/** A board with its ranks and files, and a text on each square. */
export function labelledBoard(board: Board, textAt: (square: Square) => string): string {
  const files = Array.from({ length: board.cols }, (_, col) => columnName(col));
  const ranks = Array.from({ length: board.rows }, (_, row) => [
    `${board.rows - row} |`,
    ...files.map((_, col) => (hasSquare(board, { row, col }) ? textAt({ row, col }) : "#")),
  ]);
  return columns([...ranks, ["", ...files]]);
}
