import type { Language } from "@knights-tour/core";
import { en } from "./en.js";
import { zh } from "./zh.js";

let current: Language = "en";

export function useLanguage(chosen: Language): void {
  current = chosen;
}

export function language(): Language {
  return current;
}

/** The CLI's own sentences, in the language of this run. */
export function say(): typeof en {
  return { en, zh }[current];
}
