import { InputError } from "@knights-tour/core";
import type { Translated } from "./language.svelte.js";

/** Bad input that the page itself refuses, as the core does with an `InputError`. */
export class Refusal extends Error {
  readonly messages: Translated;

  constructor(messages: Translated) {
    super(messages.en);
    this.messages = messages;
  }
}

/** The words for a refusal of bad input. Any other error is a bug, and is thrown again. */
export function messagesOf(error: unknown): Translated {
  if (error instanceof InputError || error instanceof Refusal) return error.messages;
  throw error;
}

/** Does the work, and gives the words of its refusal if the input was bad. */
export function refusalOf(work: () => void): Translated | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return messagesOf(error);
  }
}
