import { MAX_SLOTS, PAIRED, SLOTS_PER_WORD, UNTOUCHED, type Step } from "./state.js";

const image = new Int32Array(MAX_SLOTS / SLOTS_PER_WORD);
const imageBytes = new Uint8Array(image.buffer);
const least = new Int32Array(image.length);

/** Replaces each state by the least of its renamings, so that mirror images become one state. */
export function renameStates(
  states: Int32Array,
  count: number,
  words: number,
  renamings: Step["renamings"],
): void {
  const bytes = new Uint8Array(states.buffer);
  for (let at = 0; at < count * words; at += words) {
    for (let which = 0; which < renamings.length; which++) {
      for (let word = 0; word < words; word++) image[word] = 0;
      writeImage(bytes, at * SLOTS_PER_WORD, renamings[which]);
      if (which > 0 && !isImageLess(words)) continue;
      for (let word = 0; word < words; word++) least[word] = image[word];
    }
    for (let word = 0; word < words; word++) states[at + word] = least[word];
  }
}

function writeImage(bytes: Uint8Array, at: number, renaming: readonly number[]): void {
  for (let slot = 0; slot < renaming.length; slot++) {
    const code = bytes[at + slot];
    if (code === UNTOUCHED) continue;
    imageBytes[renaming[slot]] = code < PAIRED ? code : PAIRED + renaming[code - PAIRED];
  }
}

function isImageLess(words: number): boolean {
  let word = 0;
  while (word < words - 1 && image[word] === least[word]) word++;
  return image[word] < least[word];
}
