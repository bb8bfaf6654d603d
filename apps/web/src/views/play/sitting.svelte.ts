import {
  gameState,
  goToStep,
  parseSquares,
  playMove,
  tourSquares,
  type Game,
  type GameState,
  type Prospect,
  type Square,
} from "@knights-tour/core";
import { sameSquare } from "../../board/squares.js";
import type { Translated } from "../../i18n/language.svelte.js";
import { refusalOf } from "../../i18n/refusal.js";
import { Coach, type Judge } from "./coach.svelte.js";

export type Request = "verdict" | "hint" | "finish";

/** One game at the board: the player's moves, and the help that was asked for. */
export class Sitting {
  game: Game;
  readonly state: GameState;
  /** What the coach has found out about the path, if anything. */
  readonly prospect: Prospect | undefined;
  /** The help asked for in this position. */
  request = $state<Request>();
  /** Why the last move was refused, and its square if it was chosen on the board. */
  refusal = $state.raw<{ why: Translated; square?: Square }>();
  /** How many steps were the player's own, if the rest have just been played for them. */
  ownSteps = $state<number>();

  private readonly coach: Coach;
  private readonly save: (game: Game) => void;

  constructor(game: Game, judge: Judge, save: (game: Game) => void) {
    this.coach = new Coach(judge);
    this.save = save;
    this.game = $state.raw(game);
    this.state = $derived(gameState(this.game));
    this.prospect = $derived(this.coach.prospectOf(this.game.path));
  }

  /** The hinted square, once it has been asked for and proven. */
  get hint(): Square | undefined {
    const { request, prospect } = this;
    return request === "hint" && prospect?.status === "finishable" ? prospect.next : undefined;
  }

  move(square: Square): void {
    const why = refusalOf(() => this.show(playMove(this.game, square)));
    if (why) this.refusal = { why, square };
  }

  /** Plays all the moves in the text, or none. They may begin by repeating the path so far. */
  type(text: string): void {
    const why = refusalOf(() => {
      const { problem, path } = this.game;
      const typed = parseSquares(text, problem.board);
      const repeatsPath =
        typed.length > path.length && path.every((square, at) => sameSquare(square, typed[at]));
      this.show(typed.slice(repeatsPath ? path.length : 0).reduce(playMove, this.game));
    });
    if (why) this.refusal = { why };
  }

  goTo(step: number): void {
    const game = goToStep(this.game, step);
    if (game.path.length !== this.game.path.length) this.show(game);
  }

  undo(): void {
    this.goTo(this.game.path.length - 1);
  }

  redo(): void {
    this.goTo(this.game.path.length + 1);
  }

  /** Has the path judged, with nothing asked of the answer. */
  async review(): Promise<void> {
    if (!this.prospect) await this.coach.ask(this.game.path);
  }

  async ask(request: Request): Promise<void> {
    if (this.state.status === "won") return;
    const { game } = this;
    this.request = request;
    this.refusal = undefined;
    const prospect = await this.coach.ask(game.path);
    if (this.game !== game || this.request !== "finish" || !("tour" in prospect)) return;
    const ownSteps = prospect.status === "doomed" ? prospect.step - 1 : game.path.length;
    const sound = goToStep(game, ownSteps);
    this.show(tourSquares(prospect.tour).slice(sound.path.length).reduce(playMove, sound));
    this.ownSteps = sound.path.length;
  }

  /** Takes over a game as it was played elsewhere, and saves nothing. */
  adopt(game: Game): void {
    const [mine, theirs] = [this.game, game].map(({ path, undone }) =>
      JSON.stringify([path, undone]),
    );
    if (mine !== theirs) this.reset(game);
  }

  private reset(game: Game): void {
    this.game = game;
    this.request = this.refusal = this.ownSteps = undefined;
  }

  private show(game: Game): void {
    this.reset(game);
    this.save(game);
  }
}
