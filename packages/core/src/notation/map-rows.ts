import { inputError } from "../errors/input-error.js";
import { checkSearchSize } from "../model/limits.js";

export const BLANK = " ";

/** One row of a map: a character for each cell, and the line that it came from. */
export interface MapRow {
  marks: string;
  line: number;
}

const SEPARATOR = /[,;\t|]/;
const WRAPPING = /["'[\]{}]/g;

/** The rows of the map in a text, without titles, separators, indentation or blank lines. */
export function mapRows(text: string, holeMark: string | undefined): MapRow[] {
  const rows = drawnLines(text, holeMark);
  if (rows.length === 0) throw inputError("empty-map", []);
  const cells = rows.some(({ marks }) => SEPARATOR.test(marks.trim()))
    ? rows.map((row) => ({ ...row, marks: separatedCells(row.marks) }))
    : withoutSpacing(rows, holeMark);
  return withoutIndent(cells);
}

function drawnLines(text: string, holeMark: string | undefined): MapRow[] {
  const rows: MapRow[] = [];
  let line = 0;
  let proseAfterMap: number | undefined;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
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
    checkSearchSize({ rows: rows.length, cols: rows.length === 1 ? markCount(marks) : 1 });
  }
  checkSearchSize({ rows: rows.length, cols: rows.length > 0 ? markCount(rows[0].marks) : 0 });
  return rows;
}

function markCount(marks: string): number {
  return marks.replace(/[\s,;|]/g, "").length;
}

/** A title or a remark has more of the letters and digits that no map uses than dots and hashes. */
function isProse(line: string, holeMark = ""): boolean {
  const foreign = line.replaceAll(holeMark, "").replace(/[^\p{L}\p{N}]+|[xose01]+/giu, "");
  return foreign.length > 0 && foreign.length > line.replace(/[^.#]+/g, "").length;
}

/** An empty cell of a spreadsheet is a blank. */
function separatedCells(line: string): string {
  return line
    .split(SEPARATOR)
    .map((cell) => cell.trim() || BLANK)
    .join("")
    .trimEnd();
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
