import {
  createGame,
  goToStep,
  playMove,
  rectangle,
  squareAt,
  withHoles,
  type Game,
  type Problem,
  type Square,
} from "@knights-tour/core";
import * as v from "valibot";
import { MAX_GRID_SIDE } from "../../problem/limits.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(count, v.maxValue(MAX_GRID_SIDE));
const pair = v.strictTuple([count, count]);
const pairs = v.pipe(v.array(pair), v.maxLength(MAX_GRID_SIDE ** 2));

/** A released format: see docs/playground/play.md. */
export const savedGameSchema = v.object({
  rows: side,
  cols: side,
  holes: pairs,
  start: v.optional(pair),
  end: v.optional(pair),
  closed: v.boolean(),
  path: pairs,
  undone: pairs,
});

export type SavedGame = v.InferOutput<typeof savedGameSchema>;

type Pair = [row: number, col: number];

const toPair = ({ row, col }: Square): Pair => [row, col];
const toSquare = ([row, col]: Pair): Square => ({ row, col });

export function toSaved({ problem, path, undone }: Game): SavedGame {
  const { board, start, end, closed = false } = problem;
  return {
    rows: board.rows,
    cols: board.cols,
    holes: Array.from(board.holes, (hole) => toPair(squareAt(board, hole))),
    start: start && toPair(start),
    end: end && toPair(end),
    closed,
    path: path.map(toPair),
    undone: undone.map(toPair),
  };
}

/** The same text for all games of one problem. */
function problemKey({ rows, cols, holes, start, end, closed }: SavedGame): string {
  return JSON.stringify([rows, cols, holes, start, end, closed]);
}

export function keyOf(problem: Problem): string {
  return problemKey(toSaved({ problem, path: [], undone: [] }));
}

/** Plays the saved moves again, so that an illegal one throws an `InputError`. */
export function replay(saved: SavedGame): Game {
  const problem = {
    board: withHoles(rectangle(saved.rows, saved.cols), saved.holes.map(toSquare)),
    start: saved.start && toSquare(saved.start),
    end: saved.end && toSquare(saved.end),
    closed: saved.closed,
  };
  // As opening moves, the first square is checked against the start.
  const [first, ...rest] = [...saved.path, ...saved.undone].map(toSquare);
  const { path } = createGame({ ...problem, moves: first ? [first] : [] });
  return goToStep(rest.reduce(playMove, { problem, path, undone: [] }), saved.path.length);
}
