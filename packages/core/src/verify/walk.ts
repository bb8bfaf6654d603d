import type { Square } from "../model/square.js";
import type { Transcript } from "../notation/tour/transcript.js";

/** A transcript's visits in step order. */
export class Walk {
  readonly length: number;
  private readonly transcript: Transcript;
  private readonly order: Float64Array | undefined;

  constructor(transcript: Transcript) {
    const { squares, steps } = transcript;
    this.transcript = transcript;
    this.length = squares.length / 2;
    if (!steps) return;
    // Step and place share one number, so that the sort needs no comparator.
    this.order = new Float64Array(this.length)
      .map((_, at) => steps[at] * this.length + at)
      .sort()
      .map((key) => key % this.length);
  }

  /** The step of a visit; 0 before the first, and Infinity after the last. */
  step(visit: number): number {
    if (visit < 0) return 0;
    if (visit >= this.length) return Infinity;
    return this.transcript.steps?.[this.place(visit)] ?? visit + 1;
  }

  square(visit: number): Square {
    const { squares } = this.transcript;
    const at = 2 * this.place(visit);
    return { row: squares[at], col: squares[at + 1] };
  }

  private place(visit: number): number {
    return this.order ? this.order[visit] : visit;
  }
}
