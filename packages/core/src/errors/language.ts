/** The languages of the sentences that the core writes. */
export const LANGUAGES = Object.freeze(["en", "zh"] as const);

export type Language = (typeof LANGUAGES)[number];
