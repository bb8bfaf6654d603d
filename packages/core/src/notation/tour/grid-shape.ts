import { inputError } from "../../errors/input-error.js";
import { squareMask, type Board } from "../../model/board.js";
import { everyNth, isCounting, largest, misfits } from "./numbering.js";
import { LONGEST_ECHO, type Passage } from "./passages.js";
import { joined, rowCount, type Piece } from "./pieces.js";
import { HOLE } from "./tokens.js";
import type { Setting } from "./transcript.js";

/** A rectangle of cells in reading order. */
export interface Grid {
  cols: number;
  cells: number[];
  line: number;
  labelled: boolean;
}

/** The rectangle that a passage of cells draws, without its labels. Throws if it is ragged. */
export function gridOf(passage: Passage, setting: Setting): Grid {
  const cols = usualWidth(passage);
  const stated = setting.size && setting.boardFor(setting.size, []);
  const fitted = stated && fitToBoard(passage, stated);
  if (fitted) return fitted;

  const body = withoutMargins(passage, cols);
  const odd = body.find(({ width }) => width !== cols);
  if (odd) throw inputError("ragged-grid", [odd.width, cols], { line: odd.line, column: 1 });
  const labelled = passage.some((piece) => piece.width !== cols && isLabelRow(piece.values));
  return withoutLabels({ cols, cells: joined(body, "values"), line: body[0].line, labelled });
}

function usualWidth(passage: Passage): number {
  const cellsByWidth = new Map<number, number>();
  for (const { width, values } of passage) {
    cellsByWidth.set(width, (cellsByWidth.get(width) ?? 0) + values.length);
  }
  return [...cellsByWidth].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Lays the cells on a known board, where they come as one sequence or leave its holes blank. */
function fitToBoard(passage: Passage, board: Board): Grid | undefined {
  const { rows, cols, holes } = board;
  const values = joined(passage, "values");
  const widths = passage.flatMap((piece) => Array<number>(rowCount(piece)).fill(piece.width));
  const grid = { cols, line: passage[0].line, labelled: false };
  const isSequence = widths.length === 1 || widths.length === values.length;
  if (isSequence && values.length === rows * cols) return { ...grid, cells: values };
  if (holes.length === 0 || values.length !== rows * cols - holes.length) return undefined;

  const squaresInRow = Array<number>(rows).fill(cols);
  for (const hole of holes) squaresInRow[Math.floor(hole / cols)]--;
  if (squaresInRow.filter(Boolean).join() !== widths.join()) return undefined;
  let next = 0;
  const cells = Array.from(squareMask(board), (isSquare) => (isSquare ? values[next++] : HOLE));
  return { ...grid, cells };
}

function isLabelRow(cells: number[]): boolean {
  return isCounting(cells[0] === HOLE ? cells.slice(1) : cells);
}

/** Drops the lines above and below that are not rows, unless the grid lacks their numbers. */
function withoutMargins(passage: Passage, cols: number): Passage {
  const isRow = ({ width, isLone }: Piece): boolean => width === cols && !isLone;
  const [first, last] = [passage.findIndex(isRow), passage.findLastIndex(isRow)];
  if (first < 0 || (first === 0 && last === passage.length - 1)) return passage;
  const cells = joined(passage.slice(first, last + 1), "values");
  const isWhole = largest(cells) <= cells.length;
  return passage.filter((piece, at) => {
    if (at >= first && at <= last) return true;
    const { values, width, isLone, afterGap } = piece;
    if (width === cols) return !isWhole;
    const isEcho = at < first ? values.length <= LONGEST_ECHO : values.length === 1 && afterGap;
    return !(isLabelRow(values) || (isWhole && (isLone || isEcho)));
  });
}

/** Drops each outer row or column that counts 1, 2, 3…, if the rest is better numbered without it. */
function withoutLabels(whole: Grid): Grid {
  let grid = whole;
  // Twice from the left, for line numbers before the labels.
  for (const side of ["top", "bottom", "left", "left", "right"] as const) {
    const rest = withoutEdge(grid, side);
    if (rest?.cells.length && misfits(rest.cells) < misfits(grid.cells)) grid = rest;
  }
  return grid;
}

function withoutEdge(grid: Grid, side: "top" | "bottom" | "left" | "right"): Grid | undefined {
  const { cols, cells, line } = grid;
  if (side === "top" || side === "bottom") {
    if (!isLabelRow(side === "top" ? cells.slice(0, cols) : cells.slice(-cols))) return undefined;
    const rest = side === "top" ? cells.slice(cols) : cells.slice(0, -cols);
    return { cols, cells: rest, line, labelled: true };
  }
  const col = side === "left" ? 0 : cols - 1;
  if (!isCounting(everyNth(cells, cols, col))) return undefined;
  const rest = cells.filter((_, at) => at % cols !== col);
  return { cols: cols - 1, cells: rest, line, labelled: true };
}
