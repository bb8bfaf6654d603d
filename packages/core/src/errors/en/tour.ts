/** What can be wrong with text that is read as a tour. */
export const tourErrors = {
  "no-tour-in-text": (): string => "No tour was found in the text.",
};
