import { getSystemErrorMap } from "node:util";
import { UsageError } from "../exit.js";

/** A failure of the file system as a message for the user; any other error as it is. */
export function explainFileError(error: unknown, sentence: (cause: string) => string): unknown {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return new UsageError(sentence(getSystemErrorMap().get(errno ?? 0)?.[1] ?? message));
}
