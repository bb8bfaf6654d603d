import { inputError } from "../errors/input-error.js";
import { checkSearchSize, LIMITS } from "../model/limits.js";

/** One row of a map: its marks, and the line that it came from. */
export interface MapRow {
  marks: string;
  line: number;
}

/** Room for a map at the limit with a blank line after each row, or with quotes around each mark. */
const MOST_LINES = 2 * LIMITS.searchSquares + 100;
const LONGEST_LINE = 4 * LIMITS.searchSquares;
const MOST_PROSE_LINES = 10_000;
/** The start of a line is enough to tell what it is. */
const PROSE_SAMPLE = 1000;

const DECLARATION = /^[\p{L}_][^=]{0,200}=\s*(?=[[{])/u;
/** A line that holds a whole array of rows, and what stands between two of them. */
const NESTED_ARRAY = /^\s*[[{]\s*[[{"']/;
const BETWEEN_ROWS = /[\]}]\s*,\s*[[{]|(?<=[^\s"',[{]{2})["']\s*,\s*["']/;
const WRAPPING = /["'[\]{}]|^```.*/g;
const RANK_LABELS = /^\s*\d+[\s|:]([.#SE\s|]+?)(?:[\s|]\d+)?$/i;
const FRAME = /^\s*\|([^|]*)\|\s*$/;
/** An underline or a border. */
const RULE = /^\s*[-=_~+*][-=_~+*:|\s]{2,}$/;
const FOREIGN = /(?![xose01])[\p{L}\p{N}\uFFFD]/iu;

/** The lines of a text that draw its map: without titles, remarks, borders, brackets or labels. */
export function mapLines(text: string, holeMark: string | undefined): MapRow[] {
  const rows: MapRow[] = [];
  const prose: MapRow[] = [];
  let cols = 0;
  for (const row of filledLines(text, holeMark)) {
    if (isProse(row.marks, holeMark)) {
      if (prose.push(row) > MOST_PROSE_LINES) throw tooLong(row.line);
      continue;
    }
    if (rows.push(row) === 1) cols = markCount(row.marks);
    checkSearchSize({ rows: rows.length, cols });
  }
  const drawn = withoutRules(rows, holeMark);
  if (drawn.length === 0) throw inputError("empty-map", []);
  checkProse(prose, drawn);
  return drawn;
}

function tooLong(line: number): Error {
  return inputError("map-too-long", [LIMITS.searchSquares, MOST_PROSE_LINES], { line, column: 1 });
}

export function markCount(marks: string): number {
  return marks.replace(/[\s,;|]/g, "").length;
}

function* filledLines(text: string, holeMark: string | undefined): Generator<MapRow> {
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++line > MOST_LINES || content.length > LONGEST_LINE) throw tooLong(line);
    if (content === "") continue;
    // Word processors turn three dots into one character; normalising turns it back.
    const code = content
      .normalize("NFKC")
      .replace(/^\uFEFF/, "")
      .replace(DECLARATION, "");
    for (const part of NESTED_ARRAY.test(code) ? code.split(BETWEEN_ROWS) : [code]) {
      const bare = part.replace(WRAPPING, "").trimEnd();
      // With a hole mark of its own, a map may be drawn in digits.
      const unlabelled = holeMark === undefined ? bare.replace(RANK_LABELS, "$1") : bare;
      const marks = unlabelled.replace(FRAME, "$1");
      if (/[^\s,;|]/.test(marks)) yield { marks, line };
    }
  }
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

/** A line of dashes is a row only in a map that is drawn with them. */
function withoutRules(rows: MapRow[], holeMark = ""): MapRow[] {
  const others = rows.filter(({ marks }) => !RULE.test(marks));
  if (others.length === 0 || others.length === rows.length) return rows;
  const used = marksIn(others).add(holeMark);
  const isRow = (marks: string): boolean =>
    [...marks.replace(/[\s|]/g, "")].some((mark) => used.has(mark));
  return rows.filter(({ marks }) => !RULE.test(marks) || isRow(marks));
}

export function marksIn(rows: MapRow[]): Set<string> {
  const used = new Set<string>();
  for (const { marks } of rows) for (const mark of marks) used.add(mark);
  return used;
}

/** Prose is dropped, so it must neither stand inside the map nor hold one of its rows. */
function checkProse(prose: MapRow[], rows: MapRow[]): void {
  if (prose.length === 0) return;
  const used = marksIn(rows);
  const isMark = (mark: string): boolean => used.has(mark) || ".#SE".includes(mark);
  const width = rows.reduce((least, { marks }) => Math.min(least, markCount(marks)), Infinity);
  for (const { marks, line } of prose) {
    let run = 0;
    for (const word of marks.split(/[\s,;|:=/]+/)) {
      run = [...word].every(isMark) ? run + word.length : 0;
      if (run >= Math.max(2, width)) throw inputError("words-on-map-row", [], { line, column: 1 });
    }
    const isInside = line > rows[0].line && line < rows[rows.length - 1].line;
    if (isInside) throw inputError("split-map", [], { line, column: 1 });
  }
}
