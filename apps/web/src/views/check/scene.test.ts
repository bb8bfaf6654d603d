import { rectangle, solve, stepNumbers, verifyTours } from "@knights-tour/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { gridScene } from "./scene.js";

const RIGHT = [...stepNumbers(solve({ board: rectangle(6) }).tour)];

const written = (cells) => cells.map((cell, at) => `${cell}${at % 6 === 5 ? "\n" : " "}`).join("");
const drawn = (text, options = {}) => [...gridScene(verifyTours(text, options)[0]).steps];
const changed = (changes) => RIGHT.map((step) => changes[step] ?? step);

it.each([{}, { 7: 20, 20: 7 }, { 7: 20 }, { 20: 7 }, { 20: "." }, { 5: ".", 30: "." }])(
  "shows the text's own numbers after the changes %j",
  (changes) => {
    const cells = changed(changes);
    expect(drawn(written(cells))).toEqual(cells.map((cell) => Number(cell) || 0));
  },
);

it("keeps the count across a step that leaves the board", () => {
  const steps = drawn("0,0 1,2 0,4 2,1", { board: rectangle(3), readAs: "pairs" });
  expect(steps).toEqual([1, 0, 0, 0, 0, 2, 0, 4, 0]);
});

it("shows on every square the number that the text has there", () => {
  const cell = fc.oneof(fc.integer({ min: 1, max: 45 }), fc.constant("."));
  const changes = fc.array(fc.tuple(fc.integer({ min: 1, max: 36 }), cell), { maxLength: 5 });
  fc.assert(
    fc.property(changes, (pairs) => {
      const cells = changed(Object.fromEntries(pairs));
      expect(drawn(written(cells))).toEqual(cells.map((cell) => Number(cell) || 0));
    }),
    { numRuns: 300 },
  );
});
