import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { LIMITS } from "@knights-tour/core";
import { UsageError } from "../exit.js";
import { say } from "../messages/index.js";
import { explainFileError } from "./file-error.js";

/** The text of a file, or of stdin for `-`. */
export async function readText(file: string): Promise<string> {
  const name = file === "-" ? "stdin" : file;
  const checkSize = (bytes: number): void => {
    if (bytes > LIMITS.textBytes)
      throw new UsageError(say().fileTooLarge(name, LIMITS.textBytes / 2 ** 20));
  };
  try {
    if (file !== "-") checkSize((await stat(file)).size);
    const chunks: Buffer[] = [];
    let bytes = 0;
    // A pipe tells its size only by ending.
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      checkSize((bytes += chunk.length));
      chunks.push(chunk);
    }
    return legacyHookDecode(Buffer.concat(chunks));
  } catch (error) {
    throw explainFileError(error, (cause) => say().cannotRead(name, cause));
  }
}
