import { createGame, gameState, InputError, type Game, type Problem } from "@knights-tour/core";
import * as v from "valibot";
import { keyOf, replay, savedGameSchema, toSaved } from "./saved-game.js";

const STORAGE_KEY = "game.v1";
const VERSION = 1;

export const MOST_GAMES = 30;

const shelfSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), games: v.array(v.unknown()) }),
);

interface Store {
  read(key: string): string | undefined;
  /** False if the text could not be kept. */
  write(key: string, text: string): boolean;
}

/** The saved games, one for each problem, so that a visit to another board costs none of them. */
export class Shelf {
  /** The last one played comes first. */
  games = $state.raw<readonly Game[]>([]);
  /** What the player should be told. Without storage, the games last until the page is closed. */
  trouble = $state<"damaged" | "unsaved">();

  private readonly store: Store;
  /** The stored text that `games` agrees with. */
  private known: string | undefined;

  constructor(store: Store) {
    this.store = store;
  }

  /** The game of this problem as it was left, or a new one. */
  take(problem: Problem): Game {
    this.catchUp();
    const key = keyOf(problem);
    return this.games.find((game) => keyOf(game.problem) === key) ?? createGame(problem);
  }

  /** The games under way on other problems. */
  besides(problem: Problem): Game[] {
    return this.without(problem).filter(isUnderWay);
  }

  put(game: Game): void {
    this.catchUp();
    const games = [game, ...this.without(game.problem)];
    if (games.length > MOST_GAMES) {
      const spare = games.findLastIndex((other) => other !== game && !isUnderWay(other));
      games.splice(spare < 0 ? MOST_GAMES : spare, 1);
    }
    this.keep(games);
  }

  discard(problem: Problem): void {
    this.catchUp();
    this.keep(this.without(problem));
  }

  private without(problem: Problem): Game[] {
    const key = keyOf(problem);
    return this.games.filter((game) => keyOf(game.problem) !== key);
  }

  /** Takes in what an earlier visit, or another tab, has stored. */
  private catchUp(): void {
    const text = this.store.read(STORAGE_KEY);
    if (text === this.known) return;
    this.known = text;
    const games = text === undefined ? [] : readGames(text);
    const sound = games.filter((game) => game !== undefined);
    this.games = sound;
    if (sound.length === games.length) return;
    this.keep(sound);
    this.trouble = "damaged";
  }

  private keep(games: readonly Game[]): void {
    this.games = games;
    const text = JSON.stringify({ version: VERSION, games: games.map(toSaved) });
    const isKept = this.store.write(STORAGE_KEY, text);
    if (isKept) this.known = text;
    this.trouble = isKept ? undefined : "unsaved";
  }
}

function isUnderWay(game: Game): boolean {
  const { canUndo, status } = gameState(game);
  return canUndo && status !== "won";
}

/** The games in a stored text, with undefined for what is damaged. */
function readGames(text: string): (Game | undefined)[] {
  const shelf = v.safeParse(shelfSchema, text);
  return shelf.success ? shelf.output.games.slice(0, MOST_GAMES).map(readGame) : [undefined];
}

function readGame(saved: unknown): Game | undefined {
  try {
    return replay(v.parse(savedGameSchema, saved));
  } catch (error) {
    if (error instanceof InputError || v.isValiError(error)) return undefined;
    throw error;
  }
}
