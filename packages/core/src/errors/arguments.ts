// Checks on what a caller without types may pass. Each mistake would otherwise be ignored in
// silence, or fail far from its cause.
import { inputError } from "./input-error.js";
import { LANGUAGES, type Language } from "./language.js";

/** Throws unless the argument `name` is of the type that `wanted` spells. */
export function checkType(name: string, wanted: string, isRight: boolean): void {
  if (!isRight) throw inputError("wrong-type", [name, wanted]);
}

export function checkAmount(name: string, value: number): number {
  checkType(name, "number", typeof value === "number");
  if (!(value >= 0)) throw inputError("bad-number", [name, String(value)]);
  return value;
}

export function checkFlags(flags: Record<string, boolean | undefined>): void {
  for (const [name, flag] of Object.entries(flags)) {
    checkType(name, "boolean", typeof (flag ?? false) === "boolean");
  }
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw inputError("bad-choice", [name, String(value), choices]);
}

/** Throws unless the argument is an object with none but these fields. */
export function checkFields<Fields extends object>(
  name: string,
  value: Fields,
  known: readonly (keyof Fields & string)[],
): void {
  if (typeof value !== "object" || value === null) {
    throw inputError("wrong-type", [name, `{ ${known.join(", ")} }`]);
  }
  const stranger = Object.keys(value).find((field) => !known.some((other) => other === field));
  if (stranger !== undefined) throw inputError("unknown-field", [name, stranger, known]);
}

export function inLanguage<Sentences>(
  language: Language,
  catalogues: Record<Language, Sentences>,
): Sentences {
  checkChoice("language", language, LANGUAGES);
  return catalogues[language];
}
