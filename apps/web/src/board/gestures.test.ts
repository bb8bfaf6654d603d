import { rectangle } from "@knights-tour/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { squareAfterKey, squaresBetween } from "./gestures.js";

const square = fc.record({ row: fc.nat(40), col: fc.nat(40) });

test("a fast drag enters a chain of touching squares, up to where the pointer is", () => {
  fc.assert(
    fc.property(square, square, (from, to) => {
      const chain = [from, ...squaresBetween(from, to)];
      expect(chain.at(-1)).toEqual(to);
      chain.slice(1).forEach(({ row, col }, at) => {
        expect(Math.max(Math.abs(row - chain[at].row), Math.abs(col - chain[at].col))).toBe(1);
      });
    }),
  );
});

test("keys move the focus, and never off the board", () => {
  const after = (key: string, ctrlKey = false) =>
    squareAfterKey(rectangle(3, 4), { row: 0, col: 1 }, { key, ctrlKey });
  expect(after("ArrowUp")).toEqual({ row: 0, col: 1 });
  expect(after("End")).toEqual({ row: 0, col: 3 });
  expect(after("End", true)).toEqual({ row: 2, col: 3 });
  expect(after("Tab")).toBeUndefined();
});
