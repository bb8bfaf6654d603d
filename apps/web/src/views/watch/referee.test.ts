import { createTimeline, findFatalMove, type Prospect, type Square } from "@knights-tour/core";
import { expect, test, vi } from "vitest";
import { fromCorner } from "../../search/examples.js";
import { Referee } from "./referee.svelte.js";

const problem = fromCorner(5);
const gist = (prospect?: Prospect) =>
  prospect?.status === "doomed" ? prospect.step : prospect?.status;

test("a reused verdict always agrees with a fresh one, and saves most of the asking", async () => {
  const judge = vi.fn(async (path: readonly Square[]) => findFatalMove(problem, path));
  const referee = new Referee(judge);
  const timeline = createTimeline(problem);
  for (let placements = 1; placements <= 182; placements++) {
    timeline.seek({ placements });
    const { stack } = timeline.moment();
    await referee.follow(stack, false);
    expect(gist(referee.prospectOf(stack))).toBe(gist(findFatalMove(problem, stack)));
  }
  expect(judge.mock.calls.length).toBeLessThan(30);
});

test("an unknown verdict is asked for once, and says nothing of another path", async () => {
  const unknown: Prospect = { status: "unknown", reason: { code: "timeout", limit: 1 } };
  const judge = vi.fn(async () => unknown);
  const referee = new Referee(judge);
  const path = [
    { row: 0, col: 0 },
    { row: 2, col: 1 },
  ];
  await referee.follow(path, false);
  expect(judge).toHaveBeenCalledOnce();
  expect(referee.prospectOf(path)).toBe(unknown);
  expect(referee.prospectOf(path.slice(0, 1))).toBeUndefined();
});
