import type { Problem, Step, Strategy } from "@knights-tour/core";
import { t } from "./messages.js";

export type LineId = keyof typeof t.code;

export interface Line {
  id: LineId;
  indent: number;
}

/** The pseudocode of a strategy. */
export function listingOf(strategy: Strategy, { closed, end }: Problem): Line[] {
  const isRanked = strategy === "warnsdorff" || strategy === "static-degree";
  // A ranked search also turns down moves that would cut it off from a fixed end.
  const prunes = strategy === "pruned" || (isRanked && Boolean(closed || end));
  const lines: [LineId, number][] = [
    ["call", 0],
    ["mark", 1],
    ["found", 1],
    [isRanked ? "rankedLoop" : "loop", 1],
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
