import type { Square } from "@knights-tour/core";

interface Width {
  cols: number;
}

/** The square's number in reading order, as the core's tours and holes store it. */
export function indexOf({ cols }: Width, { row, col }: Square): number {
  return row * cols + col;
}

export function squareAt({ cols }: Width, index: number): Square {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a !== undefined && a.row === b?.row && a.col === b.col;
}
