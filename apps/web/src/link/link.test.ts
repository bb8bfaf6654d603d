import { rectangle, TABLES, withHoles } from "@knights-tour/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../i18n/refusal.js";
import { compareRoute } from "../views/compare/route.js";
import { watchRoute } from "../views/watch/route.js";
import { openingPlace, readLink, writeLink } from "./link.js";

const routes = [watchRoute, compareRoute];
const faultOf = (link: string) => refusalOf(() => readLink(link, routes))?.en;

test("a link holds the view, the problem and the settings, with a table in any order", () => {
  const tables = fc.shuffledSubarray([...TABLES.wirth], { minLength: 8 });
  fc.assert(
    fc.property(tables, fc.nat(), fc.nat(500), (table, placements, events) => {
      const place = {
        route: watchRoute,
        problem: {
          board: withHoles(rectangle(6, 7), [{ row: 2, col: 2 }]),
          start: { row: 1, col: 0 },
          end: { row: 5, col: 6 },
          closed: true,
        },
        settings: { table, strategy: "pruned", at: { placements, events }, heat: true },
      };
      expect(readLink(writeLink(place), routes)).toEqual(place);
    }),
  );
});

test("the opening example's link is readable", () => {
  expect(writeLink(openingPlace(routes))).toBe(
    "v=1&view=watch&size=5x5&start=0,0&table=nextxy2&strategy=plain&at=0",
  );
});

test("the most ragged of the largest boards fits in a link", () => {
  const holes = Uint32Array.from({ length: 500_000 }, (_, at) => 2 * at);
  const place = { ...openingPlace(routes), problem: { board: { rows: 1000, cols: 1000, holes } } };
  expect(readLink(writeLink(place), routes).problem.board.holes).toHaveLength(holes.length);
});

test("escaped commas and fields that others have added change nothing", () => {
  expect(readLink("v=1&size=8x8&start=2%2C0&from=chat", routes)).toEqual(
    readLink("v=1&size=8x8&start=2,0", routes),
  );
});

test.each([
  ["size=8x8", "“v”"],
  ["v=2", "newer version"],
  ["v=1&view=constructor", "“view”"],
  ["v=1&size=1001x3", "too large"],
  ["v=1&size=0x5", "0×5"],
  ["v=1&size=8x8&size=6x6", "“size”"],
  ["v=1&size=2x2&holes=AEA", "no squares"],
  ["v=1&size=2x2&holes=ABD&start=0,0", "hole"],
  ["v=1&at=-1", "“at”"],
  ["v=1&at=1e9", "“at”"],
  ["v=1&strategy=auto", "“strategy”"],
])("%s is refused, with the cause", (link, cause) => {
  expect(faultOf(link)).toContain(cause);
});

test("an oversized link is refused unread", () => {
  expect(faultOf(`v=1&holes=${"B".repeat(2_000_000)}`)).toBe("It is too long.");
});

test("whatever a field holds, the link is read or refused, and nothing crashes", () => {
  const names = ["view", "size", "holes", "start", "end", "closed", "table", "strategy", "at"];
  fc.assert(
    fc.property(fc.constantFrom(...names), fc.string({ unit: "binary" }), (name, text) => {
      expect(() => faultOf(`v=1&${name}=${text}`)).not.toThrow();
    }),
  );
});
