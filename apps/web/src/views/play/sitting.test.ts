import { createGame, findFatalMove, parseSquares, rectangle } from "@knights-tour/core";
import { tourFault } from "@knights-tour/testing";
import { expect, it, vi } from "vitest";
import { CHALLENGES } from "./challenges.js";
import { FIRST_BUDGET_MS } from "./coach.svelte.js";
import { Sitting } from "./sitting.svelte.js";

const CORNER = { board: rectangle(5), start: { row: 0, col: 0 } };
const UNKNOWN = { status: "unknown", reason: { code: "timeout", limit: 1 } };

function sit(problem, judge = vi.fn(async (path) => findFatalMove(problem, path))) {
  return { sitting: new Sitting(createGame(problem), judge, () => {}), judge };
}

async function followHints(sitting) {
  while (sitting.state.status === "playing") {
    await sitting.ask("hint");
    sitting.move(sitting.hint);
  }
}

it.each([false, true])("finishes 8×8 from every start by hints (closed: %s)", async (closed) => {
  for (let index = 0; index < 64; index++) {
    const start = [index >> 3, index & 7];
    const problem = { board: rectangle(8), start: { row: start[0], col: start[1] }, closed };
    const { sitting, judge } = sit(problem);
    await followHints(sitting);
    const path = sitting.game.path.map(({ row, col }) => row * 8 + col);
    expect(tourFault({ rows: 8, cols: 8, holes: [], start, closed }, path)).toBeUndefined();
    expect(sitting.state.status).toBe("won");
    expect(judge).toHaveBeenCalledOnce();
  }
});

it.each(CHALLENGES)("offers a challenge that can be won: $id", async ({ problem }) => {
  const { sitting } = sit(problem);
  await followHints(sitting);
  expect(sitting.state.status).toBe("won");
});

it("plays all typed moves or none, and lets them repeat the path", () => {
  const { sitting } = sit(CORNER);
  sitting.type("c4 e5 e4");
  expect(sitting.refusal.why.en).toBe("e5 to e4 is not a knight's move.");
  expect(sitting.game.path).toHaveLength(1);
  sitting.type("a5");
  expect(sitting.refusal.why.en).toContain("already");
  sitting.type("1. Na5 2. Nc4 3. Ne5");
  sitting.type("2,3");
  expect(sitting.game.path).toEqual(parseSquares("a5 c4 e5 d3", CORNER.board));
});

it("carries a proof only to the paths that it covers", async () => {
  const { sitting } = sit(CORNER);
  sitting.type("c4 e3 d1 c3 e4");
  await sitting.review();
  const { step } = sitting.prospect;
  sitting.goTo(step);
  expect(sitting.prospect.status).toBe("doomed");
  sitting.undo();
  expect(sitting.prospect.status).toBe("finishable");
  sitting.goTo(1);
  sitting.type("b3");
  expect(sitting.prospect).toBeUndefined();
});

it("finishes a lost game from its last sound position", async () => {
  const { sitting } = sit(CORNER);
  sitting.type("c4 e3 d1 c3 e4");
  const { path } = sitting.game;
  const sound = findFatalMove(CORNER, path).step - 1;
  await sitting.ask("finish");
  expect(sitting.state.status).toBe("won");
  expect(sitting.ownSteps).toBe(sound);
  expect(sitting.game.path.slice(0, sound)).toEqual(path.slice(0, sound));
});

it("drops help that arrives after the next move", async () => {
  const { sitting } = sit(CORNER);
  const finishing = sitting.ask("finish");
  sitting.type("c4");
  await finishing;
  expect(sitting.game.path).toHaveLength(2);
  expect(sitting.hint).toBeUndefined();
});

it("gives no hint without a proof, and tries for longer when asked again", async () => {
  const { sitting, judge } = sit(
    CORNER,
    vi.fn(async () => UNKNOWN),
  );
  await sitting.ask("hint");
  await sitting.review();
  expect(sitting.prospect.status).toBe("unknown");
  expect(sitting.hint).toBeUndefined();
  await sitting.ask("finish");
  expect(sitting.game.path).toHaveLength(1);
  expect(judge.mock.calls.map(([, ms]) => ms)).toEqual([FIRST_BUDGET_MS, 5 * FIRST_BUDGET_MS]);
});
