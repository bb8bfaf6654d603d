import { rectangle, type Problem } from "@knights-tour/core";
import { writeLink } from "../link/link.js";
import type { Route, Settings } from "../link/param.js";
import type { Session } from "../session/session.svelte.js";

/** The board and start of the original C program. */
export const CLASSIC_PROBLEM: Problem = { board: rectangle(8), start: { row: 2, col: 0 } };

export function fromCorner(side: number): Problem {
  return { board: rectangle(side), start: { row: 0, col: 0 } };
}

/** Whether the view shows this example, at whatever point in its run. */
export function isExample(
  session: Session,
  route: Route,
  problem: Problem,
  settings: Settings,
): boolean {
  const example = { route, problem, settings: { ...session.settings(route), ...settings } };
  return writeLink(example) === session.link(route);
}
