import { solve, type Outcome, type Problem, type Square } from "@knights-tour/core";
import { SLICE_MS } from "../../search/pace.js";
import type { Recipe } from "../../search/params.js";
import { Track, type RaceReport } from "./track.js";

/** How a search from one start ended, and after how many placements. */
export interface Cost {
  status: Outcome["status"];
  placements: number;
}

let track: Track;

export function load(problem: Problem, recipes: readonly Recipe[]): void {
  track = new Track(problem, recipes);
}

export function wind(clock: number): RaceReport {
  return track.wind(clock);
}

/** The costs from the first few of these starts: as many as fit in a slice, and at least one. */
export function measure(
  problem: Problem,
  recipe: Recipe,
  starts: readonly Square[],
  maxPlacements: number,
): Cost[] {
  const deadline = performance.now() + SLICE_MS;
  const costs: Cost[] = [];
  for (const start of starts) {
    const { status, stats } = solve({ ...problem, start }, { ...recipe, maxPlacements });
    costs.push({ status, placements: stats.placements });
    if (performance.now() >= deadline) break;
  }
  return costs;
}
