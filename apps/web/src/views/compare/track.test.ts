import { TABLES, type Table } from "@knights-tour/core";
import { expect, test } from "vitest";
import { fromCorner } from "../../search/examples.js";
import { standing } from "./standing.js";
import { Track } from "./track.js";

function trackOf(side: number, ...tables: Table[]): Track {
  return new Track(
    fromCorner(side),
    tables.map((table) => ({ table, strategy: "plain" })),
  );
}

function windTo(track: Track, clock: number) {
  let report = track.wind(clock);
  while (!report.hasArrived) report = track.wind(clock);
  return report.moments;
}

test("both searches get the same placements, until each ends", () => {
  const track = trackOf(6, TABLES.nextxy1, TABLES.nextxy2);
  const placementsAt = (clock: number) => windTo(track, clock).map((moment) => moment.placements);
  expect(placementsAt(500)).toEqual([500, 500]);
  expect(placementsAt(20_000)).toEqual([20_000, 11_448]);
  expect(placementsAt(Infinity)).toEqual([35_650, 11_448]);
  expect(placementsAt(7)).toEqual([7, 7]);
});

test.each([
  [100, "Neither has finished yet."],
  [11_448, "B finished at placement 11,448. A is still searching."],
  [Infinity, "B wins: A needed 3.1 times as many placements."],
])("at %d on the clock: %s", (clock, sentence) => {
  expect(standing(windTo(trackOf(6, TABLES.nextxy1, TABLES.nextxy2), clock))).toBe(sentence);
});

test("searches that both try everything draw", () => {
  expect(standing(windTo(trackOf(4, TABLES.wirth, TABLES.htry), Infinity))).toBe(
    "A draw: both finished at placement 2,223.",
  );
});

test("a search that needs no placement wins without a ratio", () => {
  const problem = { ...fromCorner(5), start: { row: 0, col: 1 } };
  const recipes = (["plain", "pruned"] as const).map((strategy) => ({
    table: TABLES.nextxy2,
    strategy,
  }));
  const track = new Track(problem, recipes);
  const sawAtOnce = "B saw that there is no tour before its first placement.";
  expect(standing(windTo(track, 10))).toBe(`${sawAtOnce} A is still searching.`);
  expect(standing(windTo(track, Infinity))).toBe(`${sawAtOnce} A needed 1,829,421.`);
});

test("a reading of the clock shows the same from either side", () => {
  const shown = (...clocks: number[]) => {
    const track = trackOf(5, TABLES.nextxy1, TABLES.nextxy2);
    for (const clock of clocks) windTo(track, clock);
    const { moments, undone } = track.wind(clocks[clocks.length - 1]);
    return {
      stacks: moments.map(({ stack }) => stack),
      statuses: moments.map(({ status }) => status),
      undone,
    };
  };
  for (const clock of [0, 1, 39, 182, 183, 500]) {
    expect(shown(Infinity, clock)).toEqual(shown(clock));
  }
  expect(shown(39).undone[1]).toHaveLength(7);
});
