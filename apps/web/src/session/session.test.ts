import { rectangle } from "@knights-tour/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { compareRoute } from "../views/compare/route.js";
import { watchRoute } from "../views/watch/route.js";
import { AddressBar } from "./address-bar.js";
import { Session } from "./session.svelte.js";

let entries: string[];
let writes: number;
let goBack: () => void;

function openSession(link = ""): Session {
  entries = [`#${link}`];
  writes = 0;
  vi.stubGlobal("location", {
    get hash() {
      return entries.at(-1);
    },
  });
  vi.stubGlobal("history", {
    pushState: (_state: null, _title: string, url: string) => entries.push(url),
    replaceState(_state: null, _title: string, url: string) {
      entries.splice(-1, 1, url);
      writes++;
    },
  });
  vi.stubGlobal("addEventListener", (_type: string, listener: () => void) => {
    goBack = () => {
      entries.pop();
      listener();
    };
  });
  return new Session([watchRoute, compareRoute], new AddressBar());
}

const moveTo = (session: Session, placements: number) =>
  session.go(watchRoute, { settings: { at: { placements, events: 0 } }, replace: true });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a thousand quick steps rewrite the address twice, and it ends at the last", () => {
  const session = openSession();
  for (let step = 1; step <= 1000; step++) moveTo(session, step);
  vi.runAllTimers();
  expect(writes).toBe(2);
  expect(entries).toEqual([expect.stringMatching(/at=1000$/)]);
});

test("Back returns to the very step at which a problem was left", () => {
  const session = openSession();
  moveTo(session, 1);
  moveTo(session, 2);
  session.setProblem({ board: rectangle(6) });
  moveTo(session, 3);
  goBack();
  vi.runAllTimers();
  expect(session.problem.board.rows).toBe(5);
  expect(session.settings(watchRoute).at.placements).toBe(2);
  expect(entries).toEqual([expect.stringMatching(/size=5x5.*at=2$/)]);
});

test("a view keeps its settings while another is shown, but not its step in an old problem", () => {
  const session = openSession("v=1&strategy=pruned&at=9");
  session.go(compareRoute);
  expect(session.settings(watchRoute).at.placements).toBe(9);
  session.setProblem({ board: rectangle(6) });
  expect(session.settings(watchRoute)).toMatchObject({ strategy: "pruned", at: { placements: 0 } });
});

test("a damaged link's notice outlasts steps, and goes with the next edit", () => {
  const session = openSession("v=1&size=big");
  moveTo(session, 1);
  expect(session.notice?.zh).toContain("size");
  session.setProblem({ board: rectangle(6) });
  expect(session.notice).toBeUndefined();
});
