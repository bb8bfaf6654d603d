import { LIMITS } from "@knights-tour/core";
import { expect, it, vi } from "vitest";
import { Draft, MOST_EDITABLE } from "./draft.svelte.js";
import { EXAMPLES } from "./examples.js";
import { Inspector } from "./inspector.svelte.js";
import * as jobs from "./jobs.js";

async function inspect(content) {
  const call = vi.fn(async (job, ...args) => jobs[job](...args));
  const inspector = new Inspector({ call, cancel() {} });
  const draft = new Draft("");
  draft.replace(content);
  await inspector.inspect(draft, {});
  return { inspector, draft, call };
}

it.each([
  ["jump", { faults: [{ code: "illegal-move" }] }],
  ["repeat", { faults: [{ code: "repeated-number" }] }],
  ["unfinished", { faults: [{ code: "unvisited-square" }] }],
  ["closed", { valid: true, closed: true }],
  ["semiMagic", { valid: true, semiMagic: true }],
])("has an example, %s, that shows what its name says", async (id, verdict) => {
  expect((await inspect(EXAMPLES[id])).inspector.finding).toMatchObject({ count: 1, verdict });
});

it("opens on the first wrong tour of several", async () => {
  const { inspector } = await inspect(EXAMPLES.several);
  expect(inspector.finding).toMatchObject({ index: 2, count: 3, faultyCount: 1 });
  await inspector.turnTo(0);
  expect(inspector.finding).toMatchObject({ nextFaulty: 2, verdict: { valid: true } });
});

it("refuses a file past the limit without reading it", async () => {
  const { inspector, call } = await inspect({ size: LIMITS.textBytes + 1 });
  expect(inspector.finding.why.en).toContain("128 MiB");
  expect(call).not.toHaveBeenCalled();
});

it("says that an empty file is empty, and that a folder cannot be opened", async () => {
  expect((await inspect(new Blob([]))).inspector.finding.why.en).toContain("empty");
  const folder = {
    size: 1,
    arrayBuffer: () => Promise.reject(new DOMException("", "NotFoundError")),
  };
  expect((await inspect(folder)).inspector.finding.why.en).toContain("folder");
});

it("keeps a long paste out of the box, and judges it all the same", async () => {
  const { inspector, draft } = await inspect(EXAMPLES.closed + "\n".repeat(MOST_EDITABLE));
  expect(draft.content).toBeInstanceOf(Blob);
  expect(inspector.finding.verdict.valid).toBe(true);
});
