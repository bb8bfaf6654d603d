import type { Board } from "@knights-tour/core";

/*
 * Holes are written as the lengths of the runs of squares and of holes, turn about, in reading
 * order. A length is digits in base 32, lowest first; all but its last come from the upper half of
 * the alphabet. The runs add up to the whole board, so a link that was cut short is noticed.
 */
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;

function writeLength(length: number): string {
  if (length < BASE) return ALPHABET[length];
  return ALPHABET[BASE + (length % BASE)] + writeLength(Math.floor(length / BASE));
}

export function writeHoles({ rows, cols, holes }: Board): string {
  if (holes.length === 0) return "";
  let text = "";
  let written = 0;
  let runStart = 0;
  holes.forEach((hole, at) => {
    if (holes[at + 1] === hole + 1) return;
    text += writeLength(holes[runStart] - written) + writeLength(at + 1 - runStart);
    written = hole + 1;
    runStart = at + 1;
  });
  return text + writeLength(rows * cols - written);
}

/** Undefined unless the text describes exactly `area` squares. */
export function readHoles(text: string, area: number): Uint32Array | undefined {
  const holes: number[] = [];
  let covered = 0;
  let inHoles = false;
  let length = 0;
  let weight = 1;
  for (const letter of text) {
    const digit = ALPHABET.indexOf(letter);
    length += (digit % BASE) * weight;
    if (digit < 0 || weight > area || covered + length > area) return undefined;
    weight *= BASE;
    if (digit >= BASE) continue;
    if (inHoles) for (let at = 0; at < length; at++) holes.push(covered + at);
    covered += length;
    inHoles = !inHoles;
    length = 0;
    weight = 1;
  }
  return covered === area && weight === 1 ? Uint32Array.from(holes) : undefined;
}
