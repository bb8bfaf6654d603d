import type { Meter } from "../model/budget.js";
import { firstMove, type KnightGraph } from "../model/graph.js";
import { ANY_SQUARE, type Task } from "../model/method.js";
import { MOST_LISTED, type Impossibility } from "../model/reason.js";
import { squareAt } from "../model/square.js";
import { fixedEnds, freeEndCount } from "./ends.js";

const TICK_MASK = 0xffff;

interface Cuts {
  /** Each square whose removal splits the board, and the number of parts that it leaves. */
  parts: Map<number, number>;
  /** For each innermost part that is cut off and holds no fixed end, the square that cuts it off. */
  gates: number[];
}

/** Looks at the squares that hold a connected board together. The knight stands on each only once. */
export function cutSquareClash(
  task: Task,
  graph: KnightGraph,
  meter: Meter,
): Impossibility | undefined {
  const { board, closed, start } = task;
  const ends = fixedEnds(task);
  const freeEnds = freeEndCount(task);
  const root = start === ANY_SQUARE ? graph.present.indexOf(1) : start;
  const cuts = findCuts(graph, root, ends, meter);
  for (const [square, parts] of cuts.parts) {
    const joinable = closed || ends.includes(square) ? 1 : 2;
    if (parts > joinable) return { code: "cut-square", squares: [squareAt(board, square)], parts };
  }
  // The part that holds the root goes uncounted, which matters only if it would be a third.
  const hidesThird = freeEnds === 2 && cuts.gates.length === 2;
  const { gates } = hidesThird ? findCuts(graph, cuts.gates[0], ends, meter) : cuts;
  if (gates.length <= freeEnds) return undefined;
  const squares = gates.slice(0, MOST_LISTED).map((gate) => squareAt(board, gate));
  return { code: "dead-end-parts", squares, freeEnds };
}

/**
 * Hopcroft and Tarjan's depth-first search: a square cuts off a subtree from which no move leads
 * to a square that was entered before it.
 */
function findCuts(
  { moves, offsets }: KnightGraph,
  root: number,
  ends: number[],
  meter: Meter,
): Cuts {
  const cuts: Cuts = { parts: new Map(), gates: [] };
  const untried = moves.slice();
  const depthOf = new Int32Array(moves.length);
  // These three are indexed by depth, from 1.
  const trail = new Int32Array(moves.length + 1);
  const highestReach = new Int32Array(moves.length + 1);
  const holdsEnd = new Uint8Array(moves.length + 1);
  let depth = 0;

  const enter = (square: number): void => {
    depthOf[square] = ++depth;
    trail[depth] = square;
    highestReach[depth] = depth;
    holdsEnd[depth] = square === ends[0] || square === ends[1] ? 1 : 0;
  };

  const leave = (): void => {
    const child = depth--;
    highestReach[depth] = Math.min(highestReach[depth], highestReach[child]);
    if (highestReach[child] >= depth) {
      const gate = trail[depth];
      cuts.parts.set(gate, (cuts.parts.get(gate) ?? (gate === root ? 0 : 1)) + 1);
      if (!holdsEnd[child]) cuts.gates.push(gate);
      holdsEnd[child] = 1;
    }
    holdsEnd[depth] |= holdsEnd[child];
  };

  enter(root);
  for (let steps = 1; depth > 1 || untried[root] !== 0; steps++) {
    if ((steps & TICK_MASK) === 0) meter.tick();
    const square = trail[depth];
    const rest = untried[square];
    if (rest === 0) {
      leave();
      continue;
    }
    untried[square] = rest & (rest - 1);
    const neighbour = square + offsets[firstMove(rest)];
    if (depthOf[neighbour] === 0) enter(neighbour);
    else if (depthOf[neighbour] < highestReach[depth]) highestReach[depth] = depthOf[neighbour];
  }
  // A root with one subtree cuts nothing off.
  if (cuts.parts.get(root) === 1) cuts.gates = cuts.gates.filter((gate) => gate !== root);
  return cuts;
}
