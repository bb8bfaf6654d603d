import type { Square } from "@knights-tour/core";

/** Whether both squares are given, and are the same. */
export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a !== undefined && a.row === b?.row && a.col === b.col;
}
