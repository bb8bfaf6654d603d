import { isInside, type Board } from "../model/board.js";
import { indexOf, type Square } from "../model/square.js";

/** A rectangle within the board. Its squares are counted from its own top left corner. */
export interface Block {
  rows: number;
  cols: number;
  /** Set for one of the two halves of a block of four rows; see `halfOf`. */
  half?: number;
}

/** The coordinate that a cut divides. */
export type Axis = keyof Square;

/** A block, and where its top left corner lies in the block that it was cut from. */
export interface Part {
  block: Block;
  origin: Square;
}

export const TOP_LEFT: Square = { row: 0, col: 0 };

const NO_HOLES = new Uint32Array(0);

/**
 * Four rows fall into two halves: the outer squares of one colour with the inner squares of the
 * other. Only a move between two inner squares leads from one half to the other.
 */
export function halfOf({ row, col }: Square): number {
  return (col + (row >> 1)) % 2;
}

export function holds(block: Block, square: Square): boolean {
  return isInside(outline(block), square) && (block.half ?? halfOf(square)) === halfOf(square);
}

export function sizeOf({ rows, cols, half }: Block): number {
  return half === undefined ? rows * cols : (rows * cols) / 2;
}

export function lengthAlong({ rows, cols }: Block, axis: Axis): number {
  return axis === "row" ? rows : cols;
}

/** The two parts that a cut leaves, the first of them `at` lines long. */
export function cut(block: Block, axis: Axis, at: number): [Part, Part] {
  const { rows, cols, half } = block;
  if (axis === "row") {
    return [
      { block: { rows: at, cols }, origin: TOP_LEFT },
      { block: { rows: rows - at, cols }, origin: { row: at, col: 0 } },
    ];
  }
  const shiftedHalf = half === undefined ? half : (half + at) % 2;
  return [
    { block: { rows, cols: at, half }, origin: TOP_LEFT },
    { block: { rows, cols: cols - at, half: shiftedHalf }, origin: { row: 0, col: at } },
  ];
}

/** A square of the whole, counted from the corner of one of its parts. */
export function within({ origin }: { origin: Square }, { row, col }: Square): Square {
  return { row: row - origin.row, col: col - origin.col };
}

export function partHolds(part: Part, square: Square): boolean {
  return holds(part.block, within(part, square));
}

/** The block's rectangle as a full board. */
export function outline({ rows, cols }: Block): Board {
  return { rows, cols, holes: NO_HOLES };
}

/** A small block as a board, the other half being holes. */
export function toBoard(block: Block): Board {
  const { rows, cols, half } = block;
  if (half === undefined) return outline(block);
  const holes: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (halfOf({ row, col }) !== half) holes.push(indexOf(block, { row, col }));
    }
  }
  return { rows, cols, holes: Uint32Array.from(holes) };
}
