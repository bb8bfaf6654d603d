import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Runs each `*.bench.ts` beside the calling file in a process of its own, so that none warms up
 * another. Names on the command line choose among them.
 */
export function runBenchmarks(callerUrl: string): void {
  const chosen = process.argv.slice(2);
  for (const file of readdirSync(new URL(".", callerUrl))) {
    if (!file.endsWith(".bench.ts")) continue;
    if (chosen.length > 0 && !chosen.some((name) => file.startsWith(name))) continue;
    const path = fileURLToPath(new URL(file, callerUrl));
    execFileSync(process.execPath, [...process.execArgv, path], { stdio: "inherit" });
  }
}

/** Runs the work `runs` times; gives its last result and its fastest time, the least noisy figure. */
export function fastest<Result>(runs: number, work: () => Result): { result: Result; ms: number } {
  const once = (): { result: Result; ms: number } => {
    const began = performance.now();
    const result = work();
    return { result, ms: performance.now() - began };
  };
  let best = once();
  for (let run = 1; run < runs; run++) {
    const { result, ms } = once();
    best = { result, ms: Math.min(ms, best.ms) };
  }
  return best;
}

export function showMs(ms: number): string {
  return ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints one figure, beside its target or its baseline where it has one. */
export function report(
  what: string,
  figure: string,
  target?: { goal: string; met: boolean },
): void {
  const verdict = target ? `${target.met ? "met" : "MISSED"}: ${target.goal}` : "";
  console.log(`  ${what.padEnd(56)} ${figure.padStart(14)}   ${verdict}`.trimEnd());
}

/** Prints a time beside the time that it should stay under. */
export function reportTime(what: string, ms: number, limitMs: number): void {
  report(what, showMs(ms), { goal: `under ${showMs(limitMs)}`, met: ms < limitMs });
}
