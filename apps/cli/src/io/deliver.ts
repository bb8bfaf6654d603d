import { constants, createWriteStream } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { say } from "../messages/index.js";
import { explainFileError } from "./file-error.js";
import { clearProgress } from "./stderr.js";

type Chunks = Iterable<string> | AsyncIterable<string>;

/**
 * Writes to a file, or to stdout if there is none, making each chunk only when there is room for
 * it. A file is replaced only after the last chunk, and only if the run then `succeeded`.
 */
export async function deliver(
  chunks: Chunks,
  file?: string,
  succeeded = (): boolean => true,
): Promise<void> {
  try {
    await (file === undefined ? print(chunks) : save(chunks, file, succeeded));
  } catch (error) {
    // The reader has seen all that it wants. A verdict that is already known keeps its exit code.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
    throw explainFileError(error, (cause) => say().cannotWrite(file ?? "stdout", cause));
  }
}

export async function checkWritable(file: string): Promise<void> {
  try {
    const existing = await stat(file).catch(() => undefined);
    // Opening a folder for writing fails with the system's own words for that.
    if (existing?.isDirectory()) await open(file, "r+");
    await access(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw explainFileError(error, (cause) => say().cannotWrite(file, cause));
  }
}

async function print(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    clearProgress();
    // Waiting for each write keeps memory flat, and shows a result before the next is searched for.
    await new Promise<void>((resolve, reject) => {
      process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
    });
  }
}

async function save(chunks: Chunks, file: string, succeeded: () => boolean): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  // A device or a pipe cannot be replaced, and holds nothing to lose.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(file));

  const target = existing ? await realpath(file) : file;
  const draft = `${target}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(draft, { mode: existing?.mode }));
    if (succeeded()) await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
