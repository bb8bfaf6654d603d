import type { ReadAs } from "@knights-tour/core";

/** A text box grows slow with more characters than this. */
export const MOST_EDITABLE = 100_000;

/** What is to be checked, and how it is to be read. */
export class Draft {
  /** A text in the box, or a file or a paste that is not shown there. */
  content: string | Blob;
  readAs = $state<ReadAs>();

  constructor(text: string) {
    this.content = $state.raw(text);
  }

  /** Takes new input, to which the choice of reading for the old does not apply. */
  replace(content: string | Blob): void {
    const isTooLong = typeof content === "string" && content.length > MOST_EDITABLE;
    this.content = isTooLong ? new Blob([content]) : content;
    this.readAs = undefined;
  }
}
