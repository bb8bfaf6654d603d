import { squareCount } from "../model/board.js";
import type { Meter } from "../model/budget.js";
import { firstMove, type KnightGraph } from "../model/graph.js";
import { ANY_SQUARE, type Task } from "../model/method.js";
import { MOST_LISTED, type Impossibility } from "../model/reason.js";
import { squareAt, type Square } from "../model/square.js";

const TICK_MASK = 0xffff;

export function unreachablePart(
  { board, start }: Task,
  graph: KnightGraph,
  meter: Meter,
): Impossibility | undefined {
  const total = squareCount(board);
  // Beginning on a square that has moves tends to leave out the odd square, not the whole board.
  const from = start === ANY_SQUARE ? roomySquare(graph) : start;
  const { unreached, reached } = flood(graph, from, total, meter);
  if (reached === total) return undefined;
  const squares: Square[] = [];
  for (let index = 0; index < unreached.length && squares.length < MOST_LISTED; index++) {
    if (unreached[index]) squares.push(squareAt(board, index));
  }
  return { code: "unreachable", from: squareAt(board, from), count: total - reached, squares };
}

/** The first square that has a choice of moves, or else the first square. */
function roomySquare({ moves, present }: KnightGraph): number {
  const roomy = moves.findIndex((set) => (set & (set - 1)) !== 0);
  return roomy < 0 ? present.indexOf(1) : roomy;
}

function flood(
  { present, moves, offsets }: KnightGraph,
  from: number,
  total: number,
  meter: Meter,
): { unreached: Uint8Array; reached: number } {
  const unreached = present.slice();
  const queue = new Int32Array(total);
  queue[0] = from;
  unreached[from] = 0;
  let reached = 1;
  for (let head = 0; head < reached; head++) {
    if ((head & TICK_MASK) === TICK_MASK) meter.tick();
    const square = queue[head];
    for (let rest = moves[square]; rest !== 0; rest &= rest - 1) {
      const neighbour = square + offsets[firstMove(rest)];
      if (unreached[neighbour] === 0) continue;
      unreached[neighbour] = 0;
      queue[reached++] = neighbour;
    }
  }
  return { unreached, reached };
}
