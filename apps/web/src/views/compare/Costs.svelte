<!-- @component The two cost boards, on one scale. -->
<script lang="ts">
  import { squareCount, type Problem, type Square } from "@knights-tour/core";
  import { short } from "../../i18n/numbers.js";
  import type { Recipe } from "../../search/params.js";
  import CostBoard from "./CostBoard.svelte";
  import { t } from "./messages.js";
  import { SIDES } from "./route.js";
  import { FIRST_LIMIT } from "./survey.svelte.js";

  interface Props {
    problem: Problem;
    recipes: readonly Recipe[];
    onwatch: (start: Square, recipe: Recipe) => void;
  }

  const CHESSBOARD_SQUARES = 64;
  const CHESSBOARD_LIMIT = 10_000_000;
  const HIGHEST_LIMIT = 1_000_000_000;

  const { problem, recipes, onwatch }: Props = $props();

  // Without the start, so that moving it measures nothing again.
  const { board, end, closed } = $derived(problem);
  const anyStart = $derived({ board, end, closed });
  let limit = $derived(squareCount(board) > CHESSBOARD_SQUARES ? FIRST_LIMIT : CHESSBOARD_LIMIT);
  const hasUnfinished = $state([false, false]);
</script>

<section class="column">
  <div class="cluster heading">
    <div>
      <h2>{t.costs}</h2>
      <p class="hint">{t.costsHint}</p>
    </div>
    <div class="cluster hint key">
      <span class="cluster">1<span class="ramp"></span>{short(limit)} ({t.scale})</span>
      <span>{t.unfinished}</span>
      <span>{t.impossible}</span>
      {#if limit < HIGHEST_LIMIT && hasUnfinished.includes(true)}
        <button class="chip" onclick={() => (limit *= 10)}>{t.deepen(short(limit * 10))}</button>
      {/if}
    </div>
  </div>
  <div class="boards">
    {#each SIDES as side, at (side)}
      <CostBoard
        {side}
        {limit}
        problem={anyStart}
        start={problem.start}
        recipe={recipes[at]}
        onunfinished={(has) => (hasUnfinished[at] = has)}
        onactivate={(start) => onwatch(start, recipes[at])}
      />
    {/each}
  </div>
</section>

<style>
  section {
    margin-top: var(--space-5);
  }

  h2 {
    color: var(--ink);
    font-size: var(--text-large);
  }

  .heading {
    align-items: end;
    justify-content: space-between;
  }

  .key {
    column-gap: var(--space-4);
  }

  .ramp {
    width: 6rem;
    height: 0.625rem;
    border-radius: 1rem;
    background: linear-gradient(to right in oklab, var(--heat-low), var(--heat-high));
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
