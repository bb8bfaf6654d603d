import type { Meter } from "../model/budget.js";
import { Frontier } from "./frontier.js";
import { neighboursOf, type Ground } from "./ground.js";
import { MAX_SLOTS } from "./state.js";

/** The sequence in which a sweep takes the squares. */
export interface Order {
  readonly squares: Int32Array;
  /** An estimate of the states in all layers together; good for comparing, and no more. */
  readonly cost: number;
  /** In a scan, the row or the column that a square belongs to. */
  readonly lineOf?: (square: number) => number;
}

/** A step also needs a slot for its own square, and two may hold the free ends. */
const MAX_WIDTH = MAX_SLOTS - 3;
/** An order this cheap for each square is swept in less time than a better one is found. */
const CHEAP_LAYER = 200;
const MAX_SQUARES_TO_GROW = 20_000;
const SEEDS = 6;
const SIFTED_ORDERS = 3;
const SIFT_REACH = 32;
const SQUARES_PER_TICK = 1024;

/**
 * The cheapest order found, or undefined if every one is too wide to sweep.
 * A scan by rows or columns is kept unless another is cheaper by the factor `scanBonus`.
 */
export function chooseOrder(ground: Ground, meter: Meter, scanBonus = 1): Order | undefined {
  const { length } = ground.squares;
  const scans = scanOrders(ground, meter).sort(byCost);
  let best = scans[0];
  if (best.cost > CHEAP_LAYER * length && length <= MAX_SQUARES_TO_GROW) {
    const grown = seedsOf(ground).map((seed) => grownOrder(ground, seed, meter));
    const promising = [...scans, ...grown].sort(byCost).slice(0, SIFTED_ORDERS);
    const [other] = promising.map((order) => sifted(ground, order, meter)).sort(byCost);
    if (other.cost * scanBonus < best.cost) best = other;
  }
  return best.cost < Infinity ? best : undefined;
}

function byCost(a: Order, b: Order): number {
  return a.cost === b.cost ? 0 : a.cost - b.cost;
}

function costOf(ground: Ground, squares: Int32Array, meter: Meter): number {
  const frontier = new Frontier(ground);
  let cost = 0;
  for (let at = 0; at < squares.length; at++) {
    if (at % SQUARES_PER_TICK === 0) meter.tick();
    frontier.toggle(squares[at]);
    if (frontier.width > MAX_WIDTH) return Infinity;
    cost += Math.exp(frontier.spread);
  }
  // Rounding keeps the sum's last bits from choosing between mirror images.
  return Math.round(cost);
}

function scanOrders(ground: Ground, meter: Meter): Order[] {
  const { rows, cols } = ground.board;
  const byColumns = new Int32Array(ground.squares.length);
  for (let col = 0, at = 0; col < cols; col++) {
    for (let square = col; square < rows * cols; square += cols) {
      if (ground.present[square]) byColumns[at++] = square;
    }
  }
  const scans = [
    { squares: ground.squares, lineOf: (square: number) => Math.floor(square / cols) },
    { squares: byColumns, lineOf: (square: number) => square % cols },
  ];
  return scans
    .flatMap((scan) => [scan, { ...scan, squares: scan.squares.toReversed() }])
    .map((scan) => ({ ...scan, cost: costOf(ground, scan.squares, meter) }));
}

/** Squares spread over the board, the first and the last among them. */
function seedsOf({ squares }: Ground): number[] {
  const stride = (squares.length - 1) / (SEEDS - 1);
  return Array.from({ length: SEEDS }, (_, at) => squares[Math.round(at * stride)]);
}

/** Follows corridors and bends: it always takes the nearby square that leaves the fewest states. */
function grownOrder(ground: Ground, seed: number, meter: Meter): Order {
  const frontier = new Frontier(ground);
  const squares = new Int32Array(ground.squares.length);
  const nearby = new Set([seed]);
  for (let at = 0; at < squares.length; at++) {
    if (at % SQUARES_PER_TICK === 0) meter.tick();
    const square = narrowest(frontier, nearby);
    if (square === undefined || frontier.width > MAX_WIDTH) return { squares, cost: Infinity };
    squares[at] = square;
    frontier.toggle(square);
    nearby.delete(square);
    for (const neighbour of neighboursOf(ground, square)) {
      if (frontier.isSwept[neighbour]) continue;
      for (const near of [neighbour, ...neighboursOf(ground, neighbour)]) {
        if (!frontier.isSwept[near]) nearby.add(near);
      }
    }
  }
  return { squares, cost: costOf(ground, squares, meter) };
}

/** Ties go to the square that has waited longest. */
function narrowest(frontier: Frontier, candidates: Set<number>): number | undefined {
  let best: number | undefined;
  let leastSpread = Infinity;
  for (const square of candidates) {
    frontier.toggle(square);
    if (frontier.spread < leastSpread - 1e-6) [best, leastSpread] = [square, frontier.spread];
    frontier.toggle(square);
  }
  return best;
}

/** Improves an order by moving single squares, for as long as that pays well. */
function sifted(ground: Ground, order: Order, meter: Meter): Order {
  let best = order;
  while (best.cost < Infinity) {
    const squares = best.squares.slice();
    // The same pass, run on the reversed order with every square swept, moves squares earlier.
    const frontier = new Frontier(ground);
    postpone(frontier, squares, meter);
    postpone(frontier, squares.reverse(), meter);
    const cost = costOf(ground, squares.reverse(), meter);
    const gain = best.cost / cost;
    if (gain > 1) best = { squares, cost };
    if (gain < 1.03) break;
  }
  return best;
}

/** Toggles every square, having first moved each to the later place at which it costs least. */
function postpone(frontier: Frontier, squares: Int32Array, meter: Meter): void {
  for (let at = 0; at < squares.length; at++) {
    if (at % SIFT_REACH === 0) meter.tick();
    const square = squares[at];
    const place = bestPlace(frontier, squares, at);
    squares.copyWithin(at, at + 1, place + 1)[place] = square;
    frontier.toggle(squares[at]);
  }
}

function bestPlace(frontier: Frontier, squares: Int32Array, from: number): number {
  const last = Math.min(from + SIFT_REACH, squares.length - 1);
  let best = from;
  let saving = 0;
  let bestSaving = 0.5;
  for (let place = from + 1; place <= last; place++) {
    frontier.toggle(squares[from]);
    saving += Math.exp(frontier.spread);
    frontier.toggle(squares[from]);
    frontier.toggle(squares[place]);
    saving -= Math.exp(frontier.spread);
    if (saving > bestSaving) [best, bestSaving] = [place, saving];
  }
  for (let place = from + 1; place <= last; place++) frontier.toggle(squares[place]);
  return best;
}
