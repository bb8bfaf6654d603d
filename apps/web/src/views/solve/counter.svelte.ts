import {
  squareCount,
  type CountOutcome,
  type Problem,
  type Progress,
  type SpentBudget,
  type TourCount,
} from "@knights-tour/core";
import { sameSquare } from "../../board/squares.js";
import { fitsGrid } from "../../problem/limits.js";

/** A board this small is counted in a moment, without being asked. */
const MOST_UNASKED_SQUARES = 36;

export interface CounterJobs {
  count(
    problem: Problem,
    perStart: boolean,
    onProgress: (progress: Progress) => void,
  ): Promise<CountOutcome>;
  /** Abandons the calls under way. They never settle. */
  cancel(): void;
}

/** Counts a problem's tours, and then those from every start, which is the harder job. */
export class Counter {
  /** The count of the problem as it stands. */
  own = $state.raw<TourCount>();
  /** The count with the start left free. It outlives a change of the start. */
  everyStart = $state.raw<TourCount>();
  /** Set while a count runs. */
  progress = $state.raw<Progress>();
  gaveUp = $state.raw<SpentBudget>();
  problem: Problem;

  private readonly jobs: CounterJobs;

  constructor(jobs: CounterJobs, problem: Problem) {
    this.jobs = jobs;
    this.problem = $state.raw(problem);
  }

  /** Whether there is a board of counts to show. A closed tour is the same from every start. */
  get hasStarts(): boolean {
    const { board, closed, end } = this.problem;
    return fitsGrid(board) && (!closed || end !== undefined);
  }

  get isComplete(): boolean {
    return this.own !== undefined && (this.everyStart !== undefined || !this.hasStarts);
  }

  async follow(problem: Problem): Promise<void> {
    this.cancel();
    if (!differsOnlyInStart(problem, this.problem)) this.everyStart = undefined;
    this.own = this.gaveUp = undefined;
    this.problem = problem;
    if (this.everyStart || squareCount(problem.board) <= MOST_UNASKED_SQUARES) await this.run();
  }

  async run(): Promise<void> {
    this.cancel();
    this.gaveUp = undefined;
    this.own ??= await this.count(this.problem, false);
    if (this.own && !this.isComplete) {
      this.everyStart = await this.count({ ...this.problem, start: undefined }, true);
    }
    this.progress = undefined;
  }

  cancel(): void {
    this.jobs.cancel();
    this.progress = undefined;
  }

  private async count(problem: Problem, perStart: boolean): Promise<TourCount | undefined> {
    this.progress = { ms: 0, placements: 0 };
    // Reports travel apart from the answer, so the last of them may come after it.
    let isRunning = true;
    const outcome = await this.jobs.count(problem, perStart, (progress) => {
      if (isRunning) this.progress = progress;
    });
    isRunning = false;
    if (outcome.status === "counted") return outcome;
    this.gaveUp = outcome.reason;
    return undefined;
  }
}

function differsOnlyInStart(one: Problem, other: Problem): boolean {
  const hasSameEnd = one.end === other.end || sameSquare(one.end, other.end);
  return one.board === other.board && hasSameEnd && !one.closed === !other.closed;
}
