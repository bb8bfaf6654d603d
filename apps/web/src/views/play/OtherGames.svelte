<!-- @component The games left unfinished on other boards. -->
<script lang="ts">
  import { squareCount, type Problem } from "@knights-tour/core";
  import Trash from "@lucide/svelte/icons/trash";
  import { summarise } from "../../problem/summary.js";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "./messages.js";
  import { keyOf } from "./saved-game.js";
  import type { Shelf } from "./shelf.svelte.js";

  interface Props {
    shelf: Shelf;
    /** The problem on the board now. */
    problem: Problem;
    onresume: (problem: Problem) => void;
  }

  const { shelf, problem, onresume }: Props = $props();

  const games = $derived(shelf.besides(problem));
</script>

{#if games.length > 0}
  <section class="card">
    <h2>{t.otherGames}</h2>
    <ul>
      {#each games as game (keyOf(game.problem))}
        <li>
          <span>
            {summarise(game.problem)}
            <span class="hint">{game.path.length} / {squareCount(game.problem.board)}</span>
          </span>
          <button onclick={() => onresume(game.problem)}>{t.resume}</button>
          <IconButton icon={Trash} label={t.discard} onclick={() => shelf.discard(game.problem)} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  li > span {
    flex: 1;
  }

  .hint {
    margin-left: var(--space-2);
    white-space: nowrap;
  }
</style>
