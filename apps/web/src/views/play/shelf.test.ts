import { createGame, goToStep, playMove, rectangle, withHoles } from "@knights-tour/core";
import { expect, it } from "vitest";
import { MOST_GAMES, Shelf } from "./shelf.svelte.js";

const HOLED = {
  board: withHoles(rectangle(5, 6), [{ row: 2, col: 2 }]),
  start: { row: 0, col: 0 },
  end: { row: 2, col: 1 },
  closed: true,
};

const begun = (problem) =>
  [
    { row: 1, col: 2 },
    { row: 2, col: 0 },
  ].reduce(playMove, createGame(problem));

function storeOf(text?: string) {
  return { read: () => text, write: (_, written) => Boolean((text = written)) };
}

it("gives back a game with its undone moves, after visits to other boards", () => {
  const store = storeOf();
  const game = goToStep(begun(HOLED), 2);
  const shelf = new Shelf(store);
  shelf.put(game);
  shelf.put(begun({ ...HOLED, closed: false }));
  expect(new Shelf(store).take(HOLED)).toEqual(game);
});

it("keeps what another tab has saved meanwhile", () => {
  const store = storeOf();
  const [one, other] = [new Shelf(store), new Shelf(store)];
  one.take(HOLED);
  other.put(begun({ board: rectangle(8) }));
  one.put(begun(HOLED));
  expect(one.besides(HOLED)).toHaveLength(1);
});

it("makes room at the cost of a game that is not under way", () => {
  const shelf = new Shelf(storeOf());
  shelf.put(begun(HOLED));
  shelf.put(createGame({ board: rectangle(8) }));
  for (let cols = 3; cols < MOST_GAMES + 2; cols++) shelf.put(begun({ board: rectangle(3, cols) }));
  expect(shelf.games).toHaveLength(MOST_GAMES);
  expect(shelf.take(HOLED).path).toHaveLength(3);
});

it.each(["", "{", "null", '{"version":2,"games":[]}', '{"version":1,"games":{}}'])(
  "reports the save %j once, and starts a new game",
  (text) => {
    const store = storeOf(text);
    const [first, second] = [new Shelf(store), new Shelf(store)];
    expect(first.take(HOLED)).toEqual(createGame(HOLED));
    second.take(HOLED);
    expect([first.trouble, second.trouble]).toEqual(["damaged", undefined]);
  },
);

it.each([
  { rows: 1e9 },
  { cols: 0 },
  { holes: [[9, 9]] },
  { holes: [[1, 2]] },
  { start: [4, 4] },
  { undone: [[2, 1]] },
  { undone: [[1, 2]] },
  { path: "a1" },
])("drops only the game that is damaged by %j", (damage) => {
  const store = storeOf();
  new Shelf(store).put(begun({ board: rectangle(8) }));
  new Shelf(store).put(begun(HOLED));
  const saved = JSON.parse(store.read());
  Object.assign(saved.games[0], damage);
  const shelf = new Shelf(storeOf(JSON.stringify(saved)));
  expect(shelf.take(HOLED).path).toHaveLength(1);
  expect(shelf.trouble).toBe("damaged");
  expect(shelf.besides(HOLED)).toHaveLength(1);
});

it("holds games in memory, and says so, where storage is forbidden", () => {
  const shelf = new Shelf({ read: () => undefined, write: () => false });
  shelf.put(begun(HOLED));
  expect(shelf.trouble).toBe("unsaved");
  expect(shelf.take(HOLED).path).toHaveLength(3);
});
