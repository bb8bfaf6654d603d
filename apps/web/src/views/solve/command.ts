import { squareAt, squareName, writeMap, type Problem } from "@knights-tour/core";
import type { Answer } from "./solver.svelte.js";

const PROGRAM = "knights-tour";

/** So many names fit on the command line of any shell. More holes go in as a map. */
const MOST_NAMED_HOLES = 300;

/** The command's own limit, which is kept unless the page was given longer. */
const DEFAULT_TIMEOUT_MS = 60_000;

/** The command line that prints the very tour, or the very reason, that the page shows. */
export function commandFor({ problem, page, timeoutMs }: Answer): string {
  const { board } = problem;
  const needsMap = board.holes.length > MOST_NAMED_HOLES;
  const words = [
    PROGRAM,
    page ? "list" : "solve",
    needsMap ? "--board -" : boardFlags(problem),
    ...demandFlags(problem),
    !page && timeoutMs > DEFAULT_TIMEOUT_MS && "--timeout 0",
    page && `--skip ${page.number - 1} --limit 1`,
    needsMap && "<<'MAP'",
  ];
  const line = words.filter(Boolean).join(" ");
  return needsMap ? `${line}\n${writeMap({ board })}MAP` : line;
}

function boardFlags({ board }: Problem): string {
  const size = `--size ${board.rows}x${board.cols}`;
  const holes = Array.from(board.holes, (hole) => squareName(board, squareAt(board, hole)));
  return holes.length > 0 ? `${size} --hole "${holes.join(" ")}"` : size;
}

function demandFlags({ board, start, end, closed }: Problem): (string | false | undefined)[] {
  return [
    start && `--start ${squareName(board, start)}`,
    end && `--end ${squareName(board, end)}`,
    closed && "--closed",
  ];
}
