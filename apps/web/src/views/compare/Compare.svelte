<script lang="ts">
  import { hasSquare, type Square } from "@knights-tour/core";
  import { onDestroy, untrack } from "svelte";
  import BoardFold from "../../problem/BoardFold.svelte";
  import type { Recipe } from "../../search/params.js";
  import RecipeEditor from "../../search/RecipeEditor.svelte";
  import { summariseRecipe } from "../../search/summary.js";
  import type { ViewProps } from "../../session/view.js";
  import Fold from "../../ui/Fold.svelte";
  import { Background } from "../../worker/background.js";
  import { watchRoute } from "../watch/route.js";
  import Costs from "./Costs.svelte";
  import Examples from "./Examples.svelte";
  import Lane from "./Lane.svelte";
  import { t } from "./messages.js";
  import { Race } from "./race.svelte.js";
  import RaceControls from "./RaceControls.svelte";
  import { compareRoute, SIDES, type Side } from "./route.js";

  const { session }: ViewProps = $props();

  const problem = $derived(session.problem);
  const { tableA, strategyA, tableB, strategyB } = $derived(session.settings(compareRoute));
  const recipeA = $derived({ table: tableA, strategy: strategyA });
  const recipeB = $derived({ table: tableB, strategy: strategyB });
  const recipes = $derived([recipeA, recipeB]);

  const worker = new Background("compare");
  const newRace = (): Race => new Race((clock) => worker.call("wind", clock));
  let race = $state.raw(newRace());

  $effect.pre(() => {
    void worker.call("load", problem, recipes);
    const begun = newRace();
    untrack(() => begun.seek(session.settings(compareRoute).at));
    race = begun;
    return () => {
      begun.pause();
      worker.cancel();
    };
  });
  onDestroy(() => worker.close());

  $effect(() => {
    const at = race.destination ?? race.clock;
    if (at !== undefined)
      untrack(() => session.go(compareRoute, { settings: { at }, replace: true }));
  });

  function startFrom(start: Square): void {
    if (hasSquare(problem.board, start)) session.setProblem({ ...problem, start });
  }

  function changeRecipe(side: Side, { table, strategy }: Recipe): void {
    const settings = { [`table${side}`]: table, [`strategy${side}`]: strategy, at: 0 };
    session.go(compareRoute, { settings });
  }

  const watch = (start: Square, recipe: Recipe): void =>
    session.go(watchRoute, { problem: { ...problem, start }, settings: recipe });
</script>

<Examples {session} />
<RaceControls {race} />
<div class="lanes">
  {#each SIDES as side, at (side)}
    <Lane
      {side}
      {problem}
      recipe={recipes[at]}
      moment={race.moments[at]}
      undone={race.isMoving ? undefined : race.undone[at]}
      onactivate={startFrom}
    />
  {/each}
</div>
<div class="editors">
  {#each SIDES as side, at (side)}
    <Fold title={t.search(side)} summary={summariseRecipe(recipes[at])}>
      <RecipeEditor recipe={recipes[at]} onchange={(recipe) => changeRecipe(side, recipe)} />
    </Fold>
  {/each}
</div>
<BoardFold {problem} onchange={(changed) => session.setProblem(changed)} />
<Costs {problem} {recipes} onwatch={watch} />

<style>
  .lanes,
  .editors {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .editors {
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
  }
</style>
