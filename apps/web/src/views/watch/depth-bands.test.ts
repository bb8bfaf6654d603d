import { expect, test } from "vitest";
import { depthBands } from "./depth-bands.js";

test("merged samples keep their peaks and troughs, and the last placement", () => {
  const samples = [3, 9, 4, 5, 7].map((depth, at) => ({
    placements: at,
    depth,
    shallowest: depth - 2,
  }));
  expect(depthBands(samples, 2)).toEqual([
    { placements: 2, low: 1, high: 9 },
    { placements: 4, low: 3, high: 7 },
  ]);
});
