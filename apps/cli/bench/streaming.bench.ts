import { spawn, type ChildProcess } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { heading, report, showMs } from "@knights-tour/testing/bench";
import { BIN } from "../test/cli.js";

const PROBE = new URL("report-memory.js", import.meta.url).href;

/** The peak memory in MB of a run whose output `consume` reads. */
async function peakMemory(
  args: string[],
  consume: (stdout: Readable) => Promise<unknown> = text,
): Promise<number> {
  const child: ChildProcess = spawn(process.execPath, ["--import", PROBE, BIN, ...args], {
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  });
  const [kilobytes] = await Promise.all([
    text(child.stdio[3] as Readable),
    consume(child.stdout as Readable),
  ]);
  return (Number(kilobytes) * 1024) / 1e6;
}

/** Reads slowly for five seconds, then hangs up. */
async function dawdle(stdout: Readable): Promise<void> {
  const deadline = performance.now() + 5000;
  for await (const chunk of stdout) {
    await pause(chunk.length / 2 ** 14);
    if (performance.now() > deadline) return;
  }
}

function reportMemory(what: string, megabytes: number, limit: number): void {
  report(what, `${megabytes.toFixed(0)} MB`, { goal: `under ${limit} MB`, met: megabytes < limit });
}

heading("Peak memory of the whole process");
report("baseline: --version", `${(await peakMemory(["--version"])).toFixed(0)} MB`);
reportMemory(
  "trace of the classic run into a slow pipe",
  await peakMemory(["trace", "--start", "a6"], dawdle),
  150,
);
reportMemory("list of 8×8 into a slow pipe", await peakMemory(["list"], dawdle), 150);

const scratch = mkdtempSync(join(tmpdir(), "knights-tour-"));
const file = join(scratch, "tour.txt");
const began = performance.now();
const megabytes = await peakMemory(["solve", "--size", "10000", "--output", file]);
const written = `${(statSync(file).size / 1e6).toFixed(0)} MB in ${showMs(performance.now() - began)}`;
reportMemory(`10,000×10,000 to a file (${written})`, megabytes, 1200);
rmSync(scratch, { recursive: true });
