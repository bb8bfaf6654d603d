import { everyNth, isCounting, largest } from "./numbering.js";
import { checkPieceCount, itemCount, joined, rowCount, type Piece } from "./pieces.js";
import { HOLE } from "./tokens.js";

/** The pieces, all of one kind, that make up one tour. */
export type Passage = Piece[];

/** A tour's first so many squares are enough to tell when the next tour begins. */
const REMEMBERED = 100_000;
/** A line with so many squares can be a tour, however long the one before it. */
const LONG_LINE = 8;
/** Before a tour, so few bare numbers are its size and its start, echoed. */
export const LONGEST_ECHO = 4;

/** Splits the pieces into tours, and drops what is too slight beside them to be one. */
export function findPassages(pieces: Piece[]): Passage[] {
  const passages = splitAtRepeats(pieces).filter(hasSubstance);
  const sizes = passages.map(sizeOf);
  const half = largest(sizes) / 2;
  const first = sizes.findIndex((size) => size >= half);
  return passages.filter(
    (passage, at) =>
      sizes[at] >= half ||
      !(hasWords(passage) || isLabels(passage) || (at < first && isHeading(passage))),
  );
}

function hasSubstance(passage: Passage): boolean {
  if (hasWords(passage) && sizeOf(passage) < 3) return false;
  return passage.some(({ values }) => values.some((value) => value !== HOLE));
}

function hasWords(passage: Passage): boolean {
  return passage.every(({ words }) => words.length > 0);
}

/** Whether this is only the numbers of the columns, or one number such as a count. */
function isLabels(passage: Passage): boolean {
  return passage.every(
    ({ kind, values }) => kind === "cells" && (values.length === 1 || isCounting(values)),
  );
}

/** Whether this is an echo of the input, or headings like "c1 c2 c3", which no knight could follow. */
function isHeading(passage: Passage): boolean {
  const values = joined(passage, "values");
  if (values.length <= LONGEST_ECHO) return true;
  return passage[0].kind === "names" && isCounting(everyNth(values, 2, 0));
}

function sizeOf(passage: Passage): number {
  return passage.reduce((size, piece) => size + itemCount(piece), 0);
}

/**
 * Blank lines and line ends fall inside tours as well as between them. So a piece begins a new tour
 * only if it mostly repeats the numbers or the squares of the tour so far.
 */
function splitAtRepeats(pieces: Piece[]): Passage[] {
  const passages: Passage[] = [];
  const seen = new Set<number>();
  const lines = pieces.flatMap(splitLongLines);
  checkPieceCount(lines.length);
  lines.forEach((piece, at) => {
    const last = lines.at(at - 1);
    if (at === 0 || last?.kind !== piece.kind || beginsAgain(piece, last, seen)) {
      passages.push([]);
      seen.clear();
    }
    passages[passages.length - 1].push(piece);
    if (at === lines.length - 1) return;
    for (const key of keysOf(piece)) if (seen.size < REMEMBERED) seen.add(key);
  });
  return passages;
}

function beginsAgain(piece: Piece, last: Piece, seen: Set<number>): boolean {
  const keys = keysOf(piece);
  const mayBegin =
    piece.afterGap ||
    piece.isLone ||
    last.isLone ||
    (piece.kind === "cells"
      ? piece.width !== last.width
      : keys.length >= Math.min(LONG_LINE, seen.size / 2));
  if (!mayBegin || keys.length < 2) return false;
  const repeats = keys.reduce((count, key) => count + Number(seen.has(key)), 0);
  return 2 * repeats > Math.min(keys.length, seen.size);
}

/** A number for each step of a grid, or each square of a list. */
function keysOf({ kind, values }: Piece): number[] {
  if (kind === "cells") return values.filter((value) => value >= 0);
  const keys: number[] = [];
  for (let at = 0; at < values.length; at += 2) keys.push(values[at] * 32_749 + values[at + 1]);
  return keys;
}

/** Any line with several squares may be a whole tour. */
function splitLongLines(piece: Piece): Piece[] {
  const { kind, width, values, steps, line, afterGap } = piece;
  const count = rowCount(piece);
  const isFromTo = width === 2 && count > 2;
  if (kind === "cells" || width === 1 || count === 1 || isFromTo) return [piece];
  checkPieceCount(count);
  return Array.from({ length: count }, (_, row) => ({
    ...piece,
    values: values.slice(2 * width * row, 2 * width * (row + 1)),
    steps: steps.slice(width * row, width * (row + 1)),
    line: line + row,
    afterGap: afterGap && row === 0,
  }));
}
