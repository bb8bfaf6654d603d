import { strictEqual } from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { classicRun } from "@knights-tour/testing";
import { fastest, heading, report, reportTime, showMs } from "@knights-tour/testing/bench";
import { run } from "../test/cli.js";

const { placements } = classicRun();
const scratch = mkdtempSync(join(tmpdir(), "knights-tour-"));

/** The time and the output of a C program; undefined where it cannot be compiled. */
function race(source: string): { ms: number; result: string } | undefined {
  const binary = join(scratch, "peer");
  if (spawnSync(process.env.CC ?? "cc", ["-O2", source, "-o", binary]).status !== 0)
    return undefined;
  return fastest(2, () => execFileSync(binary, { encoding: "utf8" }));
}

/** `stats` of a search in a fresh process. */
function search(
  strategy: string,
  start = "2,0",
  table = "nextxy2",
): { ms: number; placements: number } {
  const flags = ["--strategy", strategy, "--start", start, "--table", table];
  return JSON.parse(run(["solve", ...flags, "--format", "json"]).stdout).stats;
}

function reportLead(what: string, peerMs: number, ms: number, goal: number): void {
  report(what, `${(peerMs / ms).toFixed(1)}×`, {
    goal: `${goal}× or more`,
    met: peerMs / ms >= goal,
  });
}

heading("The classic run: 8×8 from 2,0 with nextxy2, each in a fresh process");
const plainRuns = [search("plain"), search("plain")];
strictEqual(plainRuns[0].placements, placements);
const plainMs = Math.min(...plainRuns.map(({ ms }) => ms));
const prunedMs = search("pruned").ms;
report("plain", showMs(plainMs));
report("pruned", showMs(prunedMs));

const textbook = race(fileURLToPath(new URL("textbook.c", import.meta.url)));
report("textbook.c, -O2", textbook ? showMs(textbook.ms) : "no C compiler");
if (textbook) {
  strictEqual(Number(textbook.result), placements);
  reportLead("plain against textbook.c", textbook.ms, plainMs, 1);
}
const original = process.env.ORIGINAL_C ? race(process.env.ORIGINAL_C) : undefined;
report("the original program, -O2", original ? showMs(original.ms) : "set ORIGINAL_C");
if (original) {
  reportLead("plain against the original", original.ms, plainMs, 2);
  reportLead("pruned against the original", original.ms, prunedMs, 500);
}
rmSync(scratch, { recursive: true });

const starts = Array.from({ length: 64 }, (_, square) => `${square >> 3},${square & 7}`);
const times = ["nextxy1", "nextxy2"].flatMap((table) =>
  starts.map((start) => search("pruned", start, table).ms),
);
reportTime("pruned, the slowest of 64 starts under both tables", Math.max(...times), 100);
