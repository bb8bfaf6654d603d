/** The numbers of a pasted table, as its text groups them. */
export interface Grouping {
  /** Two arrays, eight pairs, or one run that could be either. */
  groups: number[][];
  /** The arrays, or the fields of a pair, are named for columns before rows. */
  columnFirst: boolean;
}

interface Group {
  numbers: number[];
  /** The words before the group, and those among its numbers. */
  names: string[];
}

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

/** Brackets say most about how the numbers are grouped, then lines, then spaces. */
export function groupingOf(text: string): Grouping {
  const code = withoutRemarks(text);
  const [bracketed, lined, spaced] = [/[{}[\]()]/, /[;\n]/, /\s/].map((separator) =>
    groupsOf(code, separator),
  );
  const arrays = bracketed.filter(({ numbers }) => numbers.length >= LEAST_MOVES);
  if (arrays.length === 2) return toGrouping(arrays);
  const pairs = bracketed.filter(({ numbers }) => numbers.length === 2);
  if (arrays.length === 0 && pairs.length >= LEAST_MOVES && !bracketed.some(isBrokenPair)) {
    return toGrouping(pairs);
  }
  const groups =
    [bracketed, lined, spaced].find((all) => all.every(({ numbers }) => numbers.length === 2)) ??
    [bracketed, lined, spaced].find((all) => all.length === 2);
  return toGrouping(
    groups ?? [{ numbers: bracketed.flatMap(({ numbers }) => numbers), names: [] }],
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
  let names: string[] = [];
  for (const part of code.split(separator)) {
    for (const [, name] of part.matchAll(NAME)) names.push(name);
    const numbers = (part.replace(NAME, " ").match(NUMBER) ?? []).map(Number);
    if (numbers.length === 0) continue;
    groups.push({ numbers, names });
    names = [];
  }
  return groups;
}

function toGrouping(groups: Group[]): Grouping {
  const [first = [], second = []] = groups.map(({ names }) => names.flatMap(axisOf));
  const axes = groups.length === 2 ? [first.at(-1), second.at(-1)] : first.slice(-2);
  return { groups: groups.map(({ numbers }) => numbers), columnFirst: axes.join() === "col,row" };
}

function axisOf(name: string): string[] {
  if (COLUMN_NAME.test(name)) return ["col"];
  return ROW_NAME.test(name) ? ["row"] : [];
}
