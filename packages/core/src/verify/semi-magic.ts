import type { Tour } from "../model/tour.js";

/** Whether the step numbers of every row have one sum, and those of every column do too. */
export function isSemiMagic({ board: { rows, cols, holes }, path }: Tour): boolean {
  if (holes.length > 0) return false;
  const [rowSums, colSums] = [new Float64Array(rows), new Float64Array(cols)];
  path.forEach((index, step) => {
    rowSums[Math.floor(index / cols)] += step;
    colSums[index % cols] += step;
  });
  return [rowSums, colSums].every((sums) => sums.every((sum) => sum === sums[0]));
}
