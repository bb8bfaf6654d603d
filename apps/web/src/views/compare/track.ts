import { createTimeline, type Moment, type Problem, type Timeline } from "@knights-tour/core";
import { SLICE_MS, type Report } from "../../search/pace.js";
import { BEGINNING, type Recipe } from "../../search/params.js";

export interface RaceReport extends Report {
  clock: number;
  moments: Moment[];
}

/** The placements that each search makes before the other has its turn. */
const TURN = 1 << 15;

/** The worker's side of a race: searches that are all allowed the same number of placements. */
export class Track {
  private readonly timelines: Timeline[];
  private clock = 0;
  private isOver = false;

  constructor(problem: Problem, recipes: readonly Recipe[]) {
    this.timelines = recipes.map((recipe) => createTimeline(problem, recipe));
  }

  /** Moves the clock towards `target`, for one slice at most. */
  wind(target: number): RaceReport {
    if (target < this.clock) this.rewind();
    const deadline = performance.now() + SLICE_MS;
    while (this.clock < target && !this.isOver && performance.now() < deadline) {
      const maxPlacements = Math.min(TURN, target - this.clock);
      this.isOver = this.timelines.map((each) => each.run({ maxPlacements })).every(Boolean);
      this.clock += maxPlacements;
    }
    const { clock, isOver } = this;
    const moments = this.timelines.map((timeline) => timeline.moment());
    return { clock, moments, isOver, hasArrived: isOver || clock === target };
  }

  private rewind(): void {
    for (const timeline of this.timelines) timeline.seek(BEGINNING);
    this.clock = 0;
    this.isOver = false;
  }
}
