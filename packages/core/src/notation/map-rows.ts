import { inputError } from "../errors/input-error.js";
import { checkSearchSize, LIMITS } from "../model/limits.js";

export const BLANK = " ";

/** One row of a map: a character for each cell, and the line that it came from. */
export interface MapRow {
  marks: string;
  line: number;
}

/** Room for a map at the limit with a blank line after each row, or with quotes around each mark. */
const MOST_LINES = 2 * LIMITS.searchSquares + 100;
const LONGEST_LINE = 4 * LIMITS.searchSquares;

const SEPARATOR = /[,;\t|]/;
const WRAPPING = /["'[\]{}]|^```.*/g;
const FOREIGN = /(?![xose01])[\p{L}\p{N}]/iu;
/** The start of a line is enough to tell what it is. */
const PROSE_SAMPLE = 1000;

/** The rows of the map in a text, without titles, separators, indentation or blank lines. */
export function mapRows(text: string, holeMark: string | undefined): MapRow[] {
  const rows = drawnLines(text, holeMark);
  if (rows.length === 0) throw inputError("empty-map", []);
  const cells = rows.some(({ marks }) => SEPARATOR.test(marks.trim()))
    ? rows.map((row) => ({ ...row, marks: separatedCells(row) }))
    : withoutSpacing(rows, holeMark);
  return withoutIndent(cells);
}

function drawnLines(text: string, holeMark: string | undefined): MapRow[] {
  const rows: MapRow[] = [];
  let line = 0;
  let cols = 0;
  let proseAfterMap: number | undefined;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++line > MOST_LINES || content.length > LONGEST_LINE) {
      throw inputError("too-large-to-search", [`${line}×${content.length}`, LIMITS.searchSquares]);
    }
    // Word processors turn three dots into one character; normalising turns it back.
    const marks = content
      .normalize("NFKC")
      .replace(/^\uFEFF/, "")
      .replace(WRAPPING, "")
      .trimEnd();
    if (!/[^\s,;|]/.test(marks)) continue;
    if (isProse(marks, holeMark)) {
      if (rows.length > 0) proseAfterMap ??= line;
      continue;
    }
    if (proseAfterMap) throw inputError("split-map", [], { line: proseAfterMap, column: 1 });
    rows.push({ marks, line });
    if (rows.length === 1) cols = markCount(marks);
    checkSearchSize({ rows: rows.length, cols });
  }
  return rows;
}

function markCount(marks: string): number {
  return marks.replace(/[\s,;|]/g, "").length;
}

/**
 * A title or a remark has letters or digits that no map uses, in at least half of its words or, if
 * it is one word, of its characters. With fewer it is a row with a slip, which must not be dropped.
 */
function isProse(line: string, holeMark: string | undefined): boolean {
  const isForeign = (text: string): boolean =>
    FOREIGN.test(holeMark ? text.replaceAll(holeMark, "") : text);
  const sample = line.slice(0, PROSE_SAMPLE);
  if (!isForeign(sample)) return false;
  const words = sample.match(/[^\s,;|]+/g) ?? [];
  const parts = words.length > 1 ? words : [...sample.trim()];
  return 2 * parts.filter(isForeign).length >= parts.length;
}

/** An empty cell of a spreadsheet is a blank. */
function separatedCells({ marks, line }: MapRow): string {
  const cells = marks.split(SEPARATOR).map((cell) => cell.trim() || BLANK);
  // A row of an array of strings is one long cell before its comma.
  const isOneString = cells.slice(1).every((cell) => cell === BLANK);
  const long = isOneString ? -1 : cells.findIndex((cell) => cell.length > 1);
  if (long >= 0) throw inputError("bad-map-mark", [cells[long]], { line, column: long + 1 });
  return cells.join("").trimEnd();
}

/** Spaces only separate if one stands between every two marks, and all rows have as many marks. */
function withoutSpacing(rows: MapRow[], holeMark: string | undefined): MapRow[] {
  const width = markCount(rows[0].marks);
  const isSpacedOut = ({ marks }: MapRow): boolean =>
    !/\S\S/.test(marks) && markCount(marks) === width;
  if (holeMark === BLANK || !rows.every(isSpacedOut)) return rows;
  return rows.map((row) => ({ ...row, marks: row.marks.replace(/\s/g, "") }));
}

function withoutIndent(rows: MapRow[]): MapRow[] {
  const indent = rows.reduce((least, { marks }) => Math.min(least, marks.search(/\S/)), Infinity);
  return rows.map((row) => ({ ...row, marks: row.marks.slice(indent) }));
}
