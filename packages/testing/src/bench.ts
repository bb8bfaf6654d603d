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
