import { DIRECTIONS, lowestBit } from "./field.js";
import type { Machine } from "./machine.js";

const WORD = 32;
/** A frame is four numbers: its square and depth, its untried directions, and two words. */
const FRAME = 4;
const DEPTH_SHIFT = 6;
const SQUARE_MASK = 2 * WORD - 1;

/**
 * Plain backtracking, flat out, on a board with at most 32 squares of each colour: every placement
 * is made, in order. Each colour's free squares fit one word, so a frame carries the whole board
 * and nothing needs unmarking. A frame with no direction left is dropped at once, and the loop has
 * no branch that depends on the board: wrong guesses of such branches are what a recursion pays for.
 */
export class Sprint {
  private readonly machine: Machine;
  /** Squares are numbered by colour: 0 to 31, and 32 to 63. */
  private readonly cellOf = new Int32Array(2 * WORD);
  private readonly squareOf = new Map<number, number>();
  /** By square, byte of the other colour's word, and its value: the directions that are free. */
  private readonly freeDirections = new Uint8Array(2 * WORD * 4 * 256);
  /** By square and a mask of directions: the square in the first of them. */
  private readonly firstTarget = new Uint8Array(2 * WORD * 256);
  private readonly frames = new Int32Array((2 * WORD + 2) * FRAME);
  private readonly trail = new Int32Array(2 * WORD + 1);
  private readonly tally = new Int32Array(2 * WORD);
  private depth = 0;

  /** Undefined if the machine's strategy or board does not suit. */
  static for(machine: Machine): Sprint | undefined {
    const { strategy, goal, field, path, depth } = machine;
    if (strategy !== "plain" || goal.squares > 2 * WORD) return undefined;
    const cells = [...path.subarray(1, depth + 1)];
    field.free.forEach((isFree, cell) => isFree && cells.push(cell));
    const colours = [0, 1].map((colour) => cells.filter((cell) => (cell & 1) === colour));
    return colours.every(({ length }) => length <= WORD) ? new Sprint(machine, colours) : undefined;
  }

  private constructor(machine: Machine, colours: number[][]) {
    this.machine = machine;
    colours.forEach((cells, colour) => {
      this.cellOf.set(cells, colour * WORD);
      cells.forEach((cell, bit) => this.squareOf.set(cell, colour * WORD + bit));
    });
    for (const [cell, square] of this.squareOf) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const target = this.squareOf.get(cell + machine.field.offsets[direction]);
        if (target !== undefined) this.addMove(square, direction, target);
      }
    }
  }

  /** Makes up to `budget` placements, and stops early on a full board or with no candidate left. */
  run(budget: number): void {
    const { machine, cellOf } = this;
    const top = this.load();
    if (top === 0) return;
    const placements = machine.placements + this.race(top, budget);
    const cells = this.trail.slice(1, this.depth + 1).map((square) => cellOf[square]);
    machine.restore({ cells, cursor: 0, placements });
    const { tally } = machine;
    if (tally) for (const [cell, square] of this.squareOf) tally[cell] += this.tally[square];
    this.tally.fill(0);
  }

  private addMove(square: number, direction: number, target: number): void {
    const bit = target % WORD;
    const byte = (square * 4 + (bit >> 3)) * 256;
    for (let value = 1; value < 256; value++) {
      if (value & (1 << (bit & 7))) this.freeDirections[byte + value] |= 1 << direction;
      if (lowestBit(value) === direction) this.firstTarget[square * 256 + value] = target;
    }
  }

  /** Turns the machine's stack into frames. Gives the offset of the top one, or 0 for none. */
  private load(): number {
    const { path, pending, depth } = this.machine;
    const words = [-1, -1];
    let top = 0;
    for (let level = 1; level <= depth; level++) {
      const square = this.cellOf.indexOf(path[level]);
      const colour = path[level] & 1;
      this.trail[level] = square;
      words[colour] ^= 1 << square;
      if (pending[level] === 0) continue;
      top += FRAME;
      this.frames.set(
        [square | (level << DEPTH_SHIFT), pending[level], words[colour], words[1 - colour]],
        top,
      );
    }
    return top;
  }

  /** The hot loop. `| 0` spares the engine its overflow checks, and `<<` counts modulo 32. */
  private race(firstTop: number, budget: number): number {
    const { frames, freeDirections, firstTarget, trail, tally } = this;
    const full = this.machine.goal.squares | 0;
    let top = firstTop | 0;
    let made = 0;
    let depth: number;
    do {
      const place = frames[top];
      const untried = frames[(top + 1) | 0];
      const ownColour = frames[(top + 2) | 0];
      const otherColour = frames[(top + 3) | 0];
      const square = firstTarget[((place & SQUARE_MASK) << 8) | untried];
      const rest = untried & (untried - 1);
      frames[(top + 1) | 0] = rest;
      depth = (place >> DEPTH_SHIFT) + 1;
      trail[depth] = square;
      tally[square] = (tally[square] + 1) | 0;
      made = (made + 1) | 0;

      const lookup = square << 10;
      const onward =
        freeDirections[lookup | (ownColour & 255)] |
        freeDirections[lookup | 256 | ((ownColour >> 8) & 255)] |
        freeDirections[lookup | 512 | ((ownColour >> 16) & 255)] |
        freeDirections[lookup | 768 | (ownColour >>> 24)];
      // `(mask - 1) >> 31` is all ones for an empty mask. So the new frame goes over a spent
      // parent, and is itself dropped if it is a dead end.
      const child = (top + (~((rest - 1) >> 31) & FRAME)) | 0;
      frames[child] = square | (depth << DEPTH_SHIFT);
      frames[(child + 1) | 0] = onward;
      frames[(child + 2) | 0] = otherColour ^ (1 << square);
      frames[(child + 3) | 0] = ownColour;
      top = (child - (((onward - 1) >> 31) & FRAME)) | 0;
    } while (top !== 0 && made !== budget && depth !== full);
    this.depth = depth;
    return made;
  }
}
