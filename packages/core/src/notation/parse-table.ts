import { inputError, InputError } from "../errors/input-error.js";
import { checkTextSize } from "../model/limits.js";
import { resolveTable, TABLE_NAMES, TABLES, type Move, type Table } from "../model/table.js";

const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/g;
/** A name with its array sizes, such as `HTry1[8]` or `int[]`: its digits are not moves. */
const NAME = /[\p{L}_][\p{L}\d_]*(?:\s*\[\s*\d*\s*\])*/gu;
const NUMBER = /-?\d+(?:\.\d+)?/g;
/** Far more than any table needs, and little enough to refuse a wrong file at once. */
const LONGEST_TABLE = 2 ** 20;

/**
 * A table from its name, or from eight moves as (row, column) pairs or as two arrays, rows first.
 * Declarations pasted from a program are read as they are.
 */
export function parseTable(text: string): Table {
  checkTextSize(text);
  if (text.length > LONGEST_TABLE) throw inputError("unknown-table", [text, TABLE_NAMES]);
  const tidy = text.normalize("NFKC").replace(/[−–]/g, "-").trim();
  const name = tidy.toLowerCase().replace(/^(?:nextxy_?)?([12])$/, "nextxy$1");
  const named = TABLE_NAMES.find((known) => known === name);
  if (named) return TABLES[named];

  const code = withoutWords(tidy);
  const numbers = numbersIn(code);
  const count = numbers.length;
  if (count < 2) throw inputError("unknown-table", [text, TABLE_NAMES]);
  const layout = layoutOf(code);
  if (count % 2 === 1) throw inputError("table-length", [count]);

  const pairs = readMoves(count / 2, (entry) => [numbers[2 * entry], numbers[2 * entry + 1]]);
  const arrays = readMoves(count / 2, (entry) => [numbers[entry], numbers[count / 2 + entry]]);
  if (layout !== "flat") return resolveTable(layout === "pairs" ? pairs : arrays);
  if (isTable(pairs) && isTable(arrays)) throw inputError("ambiguous-table", []);
  return resolveTable(isTable(arrays) ? arrays : pairs);
}

function withoutWords(text: string): string {
  // A title has words and at most a number or two, such as "Table 2", and no brackets.
  const isTitle = (line: string): boolean =>
    /\p{L}/u.test(line) &&
    !/[{[(=]/.test(line) &&
    numbersIn(line).length < 3 &&
    !/\d,\s*-?\d/.test(line);
  const lines = text.replace(COMMENT, "").split(/\r\n?|\n/);
  return lines
    .filter((line) => !isTitle(line))
    .join("\n")
    .replace(NAME, " ")
    .replace(/-\s+(?=\d)/g, "-");
}

/** Brackets say most about how the numbers are grouped, then lines, then spaces. */
function layoutOf(code: string): "pairs" | "arrays" | "flat" {
  const groupSizes = (separator: RegExp): number[] =>
    code
      .split(separator)
      .map((group) => numbersIn(group).length)
      .filter(Boolean);
  const [bracketed, lined, spaced] = [/[{}[\]()]/, /[;\n]/, /\s/].map(groupSizes);
  if ([bracketed, lined, spaced].some((sizes) => sizes.every((size) => size === 2))) return "pairs";
  const halves = [bracketed, lined, spaced].find((sizes) => sizes.length === 2);
  if (halves && halves[0] !== halves[1]) throw inputError("table-arrays", [halves[0], halves[1]]);
  return halves ? "arrays" : "flat";
}

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

function readMoves(length: number, moveAt: (entry: number) => Move): Table {
  return Array.from({ length }, (_, entry) => moveAt(entry));
}

function isTable(moves: Table): boolean {
  try {
    resolveTable(moves);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
