import fc from "fast-check";
import { expect, test } from "vitest";
import { readHoles, writeHoles } from "./holes.js";

const boardOf = (isHole: boolean[]) => ({
  rows: 1,
  cols: isHole.length,
  holes: Uint32Array.from(isHole.flatMap((hole, at) => (hole ? [at] : []))),
});

const holed = fc
  .array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 1200 })), { minLength: 1 })
  .map((runs) => boardOf(runs.flatMap(([isHole, length]) => Array(length).fill(isHole))))
  .filter((board) => board.holes.length > 0);

test("holes are read back as they were written", () => {
  fc.assert(
    fc.property(holed, (board) => {
      expect(readHoles(writeHoles(board), board.cols)?.join()).toBe(board.holes.join());
    }),
  );
});

test("a text that was cut short is never read as another board", () => {
  fc.assert(
    fc.property(holed, fc.nat(), (board, cut) => {
      const text = writeHoles(board);
      const read = readHoles(text.slice(0, cut % text.length), board.cols);
      expect([undefined, board.holes.join()]).toContain(read?.join());
    }),
  );
});

test("a few holes in a million squares take a few letters", () => {
  const board = { rows: 1000, cols: 1000, holes: Uint32Array.of(500_000, 500_001) };
  expect(writeHoles(board)).toHaveLength(9);
});

test.each(["A_______________A", "AB!", "g".repeat(500), "ZZ"])("%s is refused", (text) => {
  expect(readHoles(text, 25)).toBeUndefined();
});
