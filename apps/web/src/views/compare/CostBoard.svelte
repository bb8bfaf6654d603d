<script lang="ts">
  import { hasSquare, squareCount, type Problem, type Square } from "@knights-tour/core";
  import { untrack } from "svelte";
  import Board from "../../board/Board.svelte";
  import type { Recipe } from "../../search/params.js";
  import { Background } from "../../worker/background.js";
  import { t } from "./messages.js";
  import type { Side } from "./route.js";
  import { costShade } from "./shades.js";
  import SideTitle from "./SideTitle.svelte";
  import { Survey } from "./survey.svelte.js";

  interface Props {
    side: Side;
    problem: Problem;
    start: Square | undefined;
    recipe: Recipe;
    /** The placements that each start is given. */
    limit: number;
    /** Tells whether a higher limit could show more. */
    onunfinished: (hasUnfinished: boolean) => void;
    onactivate: (start: Square) => void;
  }

  const { side, problem, start, recipe, limit, onunfinished, onactivate }: Props = $props();

  const worker = new Background("compare");
  const board = $derived(problem.board);
  const ownRecipe = $derived(recipe);
  const survey = $derived.by(() => {
    const search = [problem, ownRecipe] as const;
    return new Survey(board, (...batch) => worker.call("measure", ...search, ...batch));
  });
  const left = $derived(survey.waiting(limit).length);
  const found = $derived(survey.costs.filter((cost) => cost?.status === "found").length);

  $effect(() => {
    const [current, allowed] = [survey, limit];
    untrack(() => void current.deepen(allowed));
    return () => worker.close();
  });

  $effect(() => onunfinished(survey.costs.some((cost) => cost?.status === "gave-up")));
</script>

<div class="card column">
  <div class="heading">
    <h3><SideTitle {side} {recipe} /></h3>
    <p class="hint">{left > 0 ? t.measuring(left) : t.tally(found, squareCount(board))}</p>
  </div>
  <Board
    {board}
    {start}
    end={problem.end}
    shades={survey.costs.map((cost) => cost && costShade(cost, limit))}
    label={t.costBoard(side)}
    onactivate={(square) => hasSquare(board, square) && onactivate(square)}
  />
</div>

<style>
  .card {
    --board-height: max(22rem, 100svh - 22rem);
  }

  .heading {
    display: grid;
    gap: var(--space-1);
  }
</style>
