import {
  rectangleEnds,
  samePair,
  squaresOf,
  toProblem,
  tourFault,
  type Pair,
  type Puzzle,
  type RectangleEnds,
} from "@knights-tour/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve } from "./solve.js";

/** "found" only for a tour that passes the independent check. */
function verdict(puzzle: Puzzle): string {
  const outcome = solve(toProblem(puzzle));
  if (outcome.status !== "found") return outcome.status;
  return tourFault(puzzle, outcome.tour.path) ?? "found";
}

const statusFor = (hasTour: boolean) => (hasTour ? "found" : "impossible");

const colourOf = ([row, col]: Pair) => (row + col) % 2;

function coloursAllow({ rows, cols }: Puzzle, start: Pair, end: Pair): boolean {
  return (rows * cols) % 2 === 0
    ? colourOf(start) !== colourOf(end)
    : colourOf(start) === 0 && colourOf(end) === 0;
}

/** Schwenk's theorem. */
function hasClosedTour({ rows, cols }: Puzzle): boolean {
  const [width, length] = [Math.min(rows, cols), Math.max(rows, cols)];
  return (rows * cols) % 2 === 0 && (width >= 5 || (width === 3 && length >= 10));
}

/** Whether a tour joins two squares, on a board whose impossible pairs are known. */
function knownPairs({ noTour, ...board }: RectangleEnds): (start: Pair, end: Pair) => boolean {
  const impossible = new Set(
    noTour.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]),
  );
  return (start, end) =>
    !samePair(start, end) && coloursAllow(board, start, end) && !impossible.has(`${start} ${end}`);
}

const knownBoards = rectangleEnds().map((board) => ({ ...board, hasTour: knownPairs(board) }));

const turned = ([row, col]: Pair): Pair => [col, row];

/** From the known pairs where the board is cramped, and by colour and Pósa's argument elsewhere. */
function startsTour({ rows, cols }: Puzzle, start: Pair): boolean {
  if (rows > cols) return startsTour({ rows: cols, cols: rows }, turned(start));
  const known = knownBoards.find((board) => board.rows === rows && board.cols === cols);
  if (known) return squaresOf(known).some((end) => known.hasTour(start, end));
  if (rows <= 2 || cols <= 4) return cols === 1;
  if (rows === 4) return start[0] === 0 || start[0] === 3;
  return (rows * cols) % 2 === 0 || colourOf(start) === 0;
}

const sides = Array.from({ length: 12 }, (_, index) => index + 1);

describe("every start on every rectangle to 12×12", () => {
  it.each(sides)("gets the right answer on %i rows", (rows) => {
    for (const board of sides.map((cols) => ({ rows, cols }))) {
      for (const start of squaresOf(board)) {
        const where = `${rows}×${board.cols} from ${start}`;
        expect(verdict({ ...board, start }), where).toBe(statusFor(startsTour(board, start)));
        expect(verdict({ ...board, start, closed: true }), `${where}, closed`).toBe(
          statusFor(hasClosedTour(board)),
        );
      }
    }
  });
});

describe("every pair of ends", () => {
  it.each(knownBoards)("gets the known answer on $rows×$cols", ({ rows, cols, hasTour }) => {
    const squares = squaresOf({ rows, cols });
    squares.forEach((start, at) => {
      for (const end of squares.slice(at + 1)) {
        const status = statusFor(hasTour(start, end));
        const turnedAndReversed = {
          rows: cols,
          cols: rows,
          start: turned(end),
          end: turned(start),
        };
        const verdicts = [{ rows, cols, start, end }, turnedAndReversed].map(verdict);
        expect(verdicts, `${start} to ${end}`).toEqual([status, status]);
      }
    });
  });
});

/** Positions along a side, often near either edge, where the hard cases are. */
function position(length: number): fc.Arbitrary<number> {
  const nearEdge = fc.nat(Math.min(length - 1, 5));
  return fc.oneof(
    fc.noBias(fc.nat(length - 1)),
    nearEdge,
    nearEdge.map((gap) => length - 1 - gap),
  );
}

/** Rectangles in either orientation, with two ends whose colours allow a tour. */
function withEnds(width: fc.Arbitrary<number>, length: fc.Arbitrary<number>) {
  return fc
    .tuple(width, length, fc.boolean())
    .chain(([across, along, isTurned]) => {
      const [rows, cols] = isTurned ? [along, across] : [across, along];
      const square = fc.tuple(position(rows), position(cols));
      return fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        start: square,
        end: square,
      });
    })
    .filter(({ start, end, ...board }) => !samePair(start, end) && coloursAllow(board, start, end));
}

describe("larger rectangles", () => {
  it("have a tour between any two squares that colour allows, from six squares wide", () => {
    const side = fc.integer({ min: 6, max: 120 });
    fc.assert(
      fc.property(withEnds(side, side), (puzzle) => {
        expect(verdict(puzzle)).toBe("found");
      }),
      { numRuns: 200 },
    );
  });

  it.each([3, 4, 5])("get a tour or a proof, with no general search, when %i wide", (width) => {
    const strips = withEnds(fc.constant(width), fc.integer({ min: 14, max: 1500 }));
    fc.assert(
      fc.property(strips, fc.boolean(), ({ end, ...rest }, isEndFixed) => {
        const puzzle = isEndFixed ? { ...rest, end } : rest;
        const outcome = solve(toProblem(puzzle));
        expect(outcome.method).toBe(outcome.status === "found" ? "construct" : "proof");
        if (outcome.status === "found")
          expect(tourFault(puzzle, outcome.tour.path)).toBeUndefined();
      }),
      { numRuns: 200 },
    );
  });

  it.each<Puzzle>([
    { rows: 1201, cols: 1001, start: [600, 500], end: [601, 501] },
    { rows: 100_000, cols: 3, closed: true },
    { rows: 3, cols: 100_000, start: [1, 2] },
    { rows: 4, cols: 100_001, start: [0, 50_000], end: [3, 50_000] },
    { rows: 5, cols: 100_000, start: [2, 99_998] },
  ])("have a tour at size: %j", (puzzle) => {
    expect(verdict(puzzle)).toBe("found");
  });

  it("stop when the time is up", () => {
    const outcome = solve(toProblem({ rows: 5000, cols: 5000 }), { timeoutMs: 0 });
    expect(outcome).toMatchObject({ status: "gave-up", reason: { code: "timeout" } });
  });
});
