import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { BIN, jsonLines, run } from "./cli.js";

it("prints every event as JSON, with done last", () => {
  const { status, stdout } = run("trace --size 5 --start 0,0 --format ndjson");
  const events = jsonLines(stdout);
  expect(status).toBe(0);
  expect(events[0]).toEqual({ type: "place", depth: 1, row: 0, col: 0 });
  expect(events.filter(({ type }) => type === "backtrack")).toHaveLength(157);
  expect(events.at(-1)).toEqual({
    type: "done",
    status: "found",
    placements: 182,
    backtracks: 157,
  });
});

it("stops at a limit with 0, at a budget with 3, and without a tour with 1", () => {
  const limited = run("trace --limit 3 --lang zh");
  expect([limited.status, limited.stdout.match(/.*[出方].*\n/g).length]).toEqual([0, 3]);
  const spent = run("trace --max-placements 7 --format ndjson");
  expect([
    spent.status,
    jsonLines(spent.stdout).filter(({ type }) => type === "place").length,
  ]).toEqual([3, 7]);
  expect(run("trace --size 3 --start a1").status).toBe(1);
});

it("animates into a pipe as plain frames", () => {
  const { stdout } = run("trace --size 3x4 --start 0,0 --table htry --animate");
  expect(stdout).toContain(">12");
  expect(stdout).not.toContain("\u001b");
});

it.each(["trace", "list", "solve --size 1000"])(
  "%s ends quietly when its reader hangs up",
  async (command) => {
    const child = spawn(process.execPath, [BIN, ...command.split(" ")]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([code, stderr]).toEqual([0, ""]);
  },
);
