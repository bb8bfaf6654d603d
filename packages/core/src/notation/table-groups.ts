/** The numbers of a pasted table, as its text groups them. */
export interface Grouping {
  /** Two arrays, eight pairs, or one run that could be either. */
  groups: number[][];
  /** The arrays, or the fields of a pair, are named for columns before rows. */
  columnFirst: boolean;
}

interface Group {
  numbers: number[];
  /** The axes that the words among the numbers name. */
  inside: Axis[];
  /** Those that the statement names before the group opens. */
  before: Axis[];
}

type Axis = "row" | "col";

const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/g;
/** The size in a type, such as `<int, 8>`, `[i32; 8]` or `[1..8]`. */
const TYPE_SIZE = /<[^<>\n]{0,80}>|;\s*\d+\s*(?=\])|\[\d+\s*\.\.\s*\d+\]/g;
/** A name with its array sizes, such as `HTry1[8]` or `int[]`: its digits are not moves. */
const NAME = /([\p{L}_][\p{L}\d_]*)(?:\s*\[\s*\d*\s*\])*/gu;
const NUMBER = /-?\d+(?:\.\d+)?/g;
const COLUMN_NAME = /(?:^|_|d|delta)col|Col|COL|^d_?c$|^c$|[Hh]oriz|列/;
const ROW_NAME = /(?:^|_|d|delta)row|Row|ROW|^d_?r$|^r$|[Vv]ertic|行/;
/** Fewer numbers than this in brackets, or fewer pairs, are some other part of a program. */
const LEAST_MOVES = 6;

export function groupingOf(text: string): Grouping {
  const groups = movesIn(withoutRemarks(text));
  return { groups: groups.map(({ numbers }) => numbers), columnFirst: isColumnFirst(groups, text) };
}

/** Brackets say most about how the numbers are grouped, then lines, then spaces. */
function movesIn(code: string): Group[] {
  const [bracketed, lined, spaced] = [/[{}[\]()]/, /[;\n]/, /\s/].map((separator) =>
    groupsOf(code, separator),
  );
  const arrays = bracketed.filter(({ numbers }) => numbers.length >= LEAST_MOVES);
  if (arrays.length === 2) return arrays;
  const pairs = bracketed.filter(({ numbers }) => numbers.length === 2);
  if (arrays.length === 0 && pairs.length >= LEAST_MOVES && !bracketed.some(isBrokenPair)) {
    return pairs;
  }
  const groups =
    [bracketed, lined, spaced].find((all) => all.every(({ numbers }) => numbers.length === 2)) ??
    [bracketed, lined, spaced].find((all) => all.length === 2);
  return (
    groups ?? [{ numbers: bracketed.flatMap(({ numbers }) => numbers), inside: [], before: [] }]
  );
}

function isBrokenPair({ numbers }: Group): boolean {
  return numbers.length > 2;
}

function withoutRemarks(text: string): string {
  // A title has words and at most a number or two, such as "Table 2", and no brackets.
  const isTitle = (line: string): boolean =>
    /\p{L}/u.test(line) &&
    !/[{[(=]/.test(line) &&
    (line.match(NUMBER)?.length ?? 0) < 3 &&
    !/\d,\s*-?\d/.test(line);
  const lines = text
    .replace(COMMENT, "")
    .replace(TYPE_SIZE, " ")
    .split(/\r\n?|\n/);
  return lines
    .filter((line) => !isTitle(line))
    .join("\n")
    .replace(NAME, "$1")
    .replace(/-\s+(?=\d)/g, "-");
}

function groupsOf(code: string, separator: RegExp): Group[] {
  const groups: Group[] = [];
  let before: Axis[] = [];
  for (const part of code.split(separator)) {
    const numbers = (part.replace(NAME, " ").match(NUMBER) ?? []).map(Number);
    if (numbers.length > 0) groups.push({ numbers, inside: axesIn(part), before });
    // Only its own statement names an array: `board[COLS][ROWS]` above it says nothing.
    before = axesIn(part.trimEnd().split(/[;\n]/).at(-1) ?? "");
  }
  return groups;
}

function isColumnFirst(groups: Group[], text: string): boolean {
  const named =
    groups.length === 2
      ? groups.map(({ before, inside }) => inside.at(-1) ?? before.at(-1))
      : groups.at(0)?.inside;
  const heading = /^[^\S\n]*\p{L}+[ \t,;|]+\p{L}+\s*$/mu.exec(text)?.[0] ?? "";
  return [named, axesIn(heading)].some((axes) => axes?.join() === "col,row");
}

function axesIn(code: string): Axis[] {
  return [...code.matchAll(NAME)].flatMap(([, name]): Axis[] => {
    if (COLUMN_NAME.test(name)) return ["col"];
    return ROW_NAME.test(name) ? ["row"] : [];
  });
}
