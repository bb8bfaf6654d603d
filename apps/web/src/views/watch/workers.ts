import type { Position, Problem } from "@knights-tour/core";
import type { Recipe } from "../../search/params.js";
import { Background } from "../../worker/background.js";
import { Player } from "./player.svelte.js";
import { Referee } from "./referee.svelte.js";

/** Watch's two workers: one searches while the other judges. They serve one run at a time. */
export class Workers {
  private readonly searching = new Background("watch");
  private readonly judging = new Background("watch");
  private run: { player: Player; referee: Referee } | undefined;

  /** Abandons the run before, and opens another at a position. */
  open(problem: Problem, recipe: Recipe, position: Position): { player: Player; referee: Referee } {
    this.abandon();
    void this.searching.call("load", problem, recipe);
    this.judging.warm();
    const player = new Player((command) => this.searching.call("wind", command));
    const referee = new Referee((path) => this.judging.call("judge", problem, path));
    player.seek(position);
    return (this.run = { player, referee });
  }

  close(): void {
    this.abandon();
    this.searching.close();
    this.judging.close();
  }

  private abandon(): void {
    this.run?.player.pause();
    void this.run?.referee.follow([], false);
    this.searching.cancel();
    this.judging.cancel();
  }
}
