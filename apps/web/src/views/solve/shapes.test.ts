import { solve } from "@knights-tour/core";
import { expect, it } from "vitest";
import { SHAPES } from "./shapes.js";

it.each(Object.entries(SHAPES))("the gallery's %s has a tour", (_, problem) => {
  expect(solve(problem).status).toBe("found");
});
