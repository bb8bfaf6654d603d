import type { Problem, Step, Strategy } from "@knights-tour/core";
import { t } from "./messages.js";

export type LineId = keyof typeof t.code;

export interface Line {
  id: LineId;
  indent: number;
}

const isRanked = (strategy: Strategy): boolean =>
  strategy === "warnsdorff" || strategy === "static-degree";

/** A ranked search, too, turns down the moves that would cut it off from a fixed end. */
export function hasPruning(strategy: Strategy, { closed, end }: Problem): boolean {
  return strategy === "pruned" || (isRanked(strategy) && Boolean(closed || end));
}

/** The pseudocode of a strategy. */
export function listingOf(strategy: Strategy, problem: Problem): Line[] {
  const prunes = hasPruning(strategy, problem);
  const lines: [LineId, number][] = [
    ["call", 0],
    ["mark", 1],
    ["found", 1],
    [isRanked(strategy) ? "rankedLoop" : "loop", 1],
    ["next", 2],
    ["reject", 2],
    ["prune", 2],
    ["recurse", 2],
    ["unmark", 1],
    ["fail", 1],
  ];
  return lines.filter(([id]) => id !== "prune" || prunes).map(([id, indent]) => ({ id, indent }));
}

const EVENT_LINES = {
  place: "mark",
  reject: "reject",
  prune: "prune",
  backtrack: "unmark",
} as const;

/** The line that has just been carried out. */
export function lineOf(step: Step | undefined): LineId {
  if (!step) return "call";
  if (step.type === "done") return step.status === "found" ? "found" : "fail";
  return EVENT_LINES[step.type];
}
