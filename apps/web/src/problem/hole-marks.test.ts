import { InputError } from "@knights-tour/core";
import { expect, it } from "vitest";
import { readingsOf } from "./hole-marks.js";

const holesByMark = (text: string) =>
  readingsOf(text).map(({ holeMark, problem }) => [holeMark, [...problem.board.holes]]);

it("asks nothing about a map of dots and hashes", () => {
  expect(holesByMark("S.#\n...")).toEqual([[undefined, [2]]]);
});

it.each([
  ["My board\r\n1,0,1\r\n1,1,1\r\n", "1", "0"],
  ["X.X\nXXX", "X", "."],
  ["１０１\n１１１", "1", "0"],
  ["x x\nxxx", "x", " "],
  ["x,,x\nx,x,x", "x", " "],
])("offers just the two marks of %j", (text, common, rare) => {
  expect(Object.fromEntries(holesByMark(text))).toEqual({ [common]: [0, 2, 3, 4, 5], [rare]: [1] });
});

it("passes any other fault on", () => {
  expect(() => readingsOf("...\n..")).toThrow(InputError);
});
