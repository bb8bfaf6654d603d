import { isJump, samePair, squaresOf, type Pair, type Puzzle } from "./puzzle.js";

export const KNIGHT_MOVES: Pair[] = [
  [2, -1],
  [2, 1],
  [1, -2],
  [1, 2],
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
];

export type NaiveEvent =
  | { type: "place" | "backtrack"; depth: number; row: number; col: number }
  | { type: "reject"; depth: number; row: number; col: number; cause: string }
  | { type: "tour"; path: Pair[] };

/** The textbook recursion, reporting all that it does. Slow and obviously right. */
export function* naiveEvents(puzzle: Puzzle, table: Pair[] = KNIGHT_MOVES): Generator<NaiveEvent> {
  const { rows, cols, holes = [], start, end, closed, moves = [] } = puzzle;
  const squares = squaresOf(puzzle);
  const path: Pair[] = [];

  function obstacle(square: Pair): string | undefined {
    const [row, col] = square;
    if (row < 0 || row >= rows || col < 0 || col >= cols) return "off-board";
    if (holes.some((hole) => samePair(hole, square))) return "hole";
    return path.some((visited) => samePair(visited, square)) ? "visited" : undefined;
  }

  function* visit(square: Pair): Generator<NaiveEvent> {
    const [row, col] = square;
    const depth = path.push(square);
    yield { type: "place", depth, row, col };
    const endsWell =
      (!end || samePair(square, end)) && (!closed || (depth > 2 && isJump(square, path[0])));
    if (depth === squares.length && endsWell) yield { type: "tour", path: [...path] };
    if (depth < moves.length) {
      yield* visit(moves[depth]);
    } else {
      for (const [down, right] of table) {
        const next: Pair = [row + down, col + right];
        const cause = obstacle(next);
        if (cause) yield { type: "reject", depth, row: next[0], col: next[1], cause };
        else yield* visit(next);
      }
    }
    path.pop();
    yield { type: "backtrack", depth, row, col };
  }

  const first = moves[0] ?? start;
  // A closed tour passes through every square, so one start finds them all.
  const starts = first ? [first] : closed && !end ? squares.slice(0, 1) : squares;
  for (const square of starts) yield* visit(square);
}

/** Every tour of a small puzzle, in table order. */
export function* naiveTours(puzzle: Puzzle, table?: Pair[]): Generator<Pair[]> {
  for (const event of naiveEvents(puzzle, table)) if (event.type === "tour") yield event.path;
}
