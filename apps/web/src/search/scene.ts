import { squareIndex, type Moment, type Problem } from "@knights-tour/core";
import type { Scene } from "../board/scene.js";

/** The problem with a search's stack on it as a path. */
export function stackScene({ board, start, end, closed }: Problem, moment?: Moment): Scene {
  const stack = moment?.stack ?? [];
  const hasBegun = moment?.step !== undefined;
  return {
    board,
    start,
    end,
    path: stack.map((frame) => squareIndex(board, frame)),
    knight: hasBegun ? stack.at(-1) : start,
    closed: closed && moment?.status === "found",
  };
}
