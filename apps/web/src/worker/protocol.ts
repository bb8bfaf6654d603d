import { InputError } from "@knights-tour/core";

/** All that a worker exposes. */
export type RunJob = (owner: string, job: string, ...args: unknown[]) => Promise<unknown>;

type ErrorFields = Pick<InputError, "code" | "messages" | "position">;

/** `postMessage` would strip an `InputError` of its fields, so it travels as plain data. */
export function packError(error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  const { code, messages, position } = error;
  return { code, messages, position } satisfies ErrorFields;
}

export function unpackError(packed: unknown): unknown {
  if (packed instanceof Error) return packed;
  const { code, messages, position } = packed as ErrorFields;
  return new InputError(code, messages, position);
}
