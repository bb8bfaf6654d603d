<script lang="ts" module>
  import { readStored, writeStored } from "../../storage/stored.js";
  import { Shelf } from "./shelf.svelte.js";

  // It outlives the view, so that games survive a change of tab even where storage is forbidden.
  const shelf = new Shelf({ read: readStored, write: writeStored });
</script>

<script lang="ts">
  import type { Problem } from "@knights-tour/core";
  import { onDestroy, untrack } from "svelte";
  import TourFiles from "../../files/TourFiles.svelte";
  import BoardFold from "../../problem/BoardFold.svelte";
  import type { ViewProps } from "../../session/view.js";
  import Callout from "../../ui/Callout.svelte";
  import Chips from "../../ui/Chips.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Stage from "../../ui/Stage.svelte";
  import { Background } from "../../worker/background.js";
  import Advice from "./Advice.svelte";
  import AidsCard from "./AidsCard.svelte";
  import { CHALLENGES } from "./challenges.js";
  import type { Judge } from "./coach.svelte.js";
  import Controls from "./Controls.svelte";
  import { headlineOf } from "./headline.js";
  import History from "./History.svelte";
  import { t } from "./messages.js";
  import OtherGames from "./OtherGames.svelte";
  import PlayBoard from "./PlayBoard.svelte";
  import { playRoute, type Aids } from "./route.js";
  import { keyOf } from "./saved-game.js";
  import { tourOf } from "./scene.js";
  import Score from "./Score.svelte";
  import { Sitting } from "./sitting.svelte.js";
  import Triumph from "./Triumph.svelte";

  const { session }: ViewProps = $props();

  const problem = $derived(session.problem);
  const aids = $derived(session.settings(playRoute));

  const worker = new Background("play");
  const judge: Judge = (path, timeoutMs) => {
    worker.cancel();
    return worker.call("findFatalMove", problem, path, { timeoutMs });
  };
  const sitting = $derived.by(() => {
    const chosen = problem;
    const game = untrack(() => shelf.take(chosen));
    return new Sitting(game, judge, (played) => shelf.put(played));
  });
  const isWon = $derived(sitting.state.status === "won");
  const isAdvised = $derived(!isWon && (!aids.quiet || sitting.request !== undefined));
  const prospect = $derived(isAdvised ? sitting.prospect : undefined);

  const challenge = $derived(CHALLENGES.findIndex((one) => keyOf(one.problem) === keyOf(problem)));
  const chips = $derived(
    CHALLENGES.map((one, at) => ({
      name: t.challenges[one.id],
      isChosen: at === challenge,
      choose: () => setProblem(one.problem),
    })),
  );

  onDestroy(() => worker.close());

  $effect(() => {
    if (isAdvised) void sitting.review();
  });

  const setProblem = (changed: Problem): void => session.setProblem(changed);
  const setAids = (settings: Partial<Aids>): void =>
    session.go(playRoute, { settings, replace: true });
</script>

<!-- Without this, a move in a stale tab would overwrite the game that another tab has played on. -->
<svelte:window onstorage={() => sitting.adopt(shelf.take(problem))} />

{#if shelf.trouble === "damaged"}
  <Callout tone="alert" role="alert" ondismiss={() => (shelf.trouble = undefined)}>
    {t.damaged}
  </Callout>
{/if}
<Stage controlsHeight={3}>
  {#snippet lead()}
    <Chips label={t.challengesLabel} {chips} />
    <Headline data-testid="sentence">{headlineOf(sitting, prospect)}</Headline>
  {/snippet}
  {#snippet hero()}
    <PlayBoard {sitting} {aids} {prospect} />
    <Controls {sitting} />
  {/snippet}
  <div class="outlook" role="status" data-testid="verdict">
    {#if isWon}
      <Triumph {sitting} next={challenge < 0 ? undefined : chips[challenge + 1]} />
    {:else}
      <Advice {sitting} {isAdvised} blindfold={aids.blindfold} />
    {/if}
  </div>
  {#if shelf.trouble === "unsaved"}<Callout role="status">{t.unsaved}</Callout>{/if}
  <section class="card column">
    <Score {sitting} blindfold={aids.blindfold} />
    {#if isWon || !aids.blindfold}<History {sitting} {prospect} />{/if}
    {#if problem.start && !sitting.state.canUndo}
      <div>
        <button onclick={() => setProblem({ ...problem, start: undefined })}>{t.otherStart}</button>
      </div>
    {/if}
  </section>
  {#if isWon}<TourFiles tour={tourOf(sitting.game)} />{/if}
  <AidsCard {sitting} {aids} onchange={setAids} />
  <OtherGames {shelf} {problem} onresume={setProblem} />
  <BoardFold {problem} onchange={setProblem} />
</Stage>

<style>
  /* Room for the usual reason, so that nothing below jumps from move to move. */
  .outlook {
    display: grid;
    min-height: calc(3lh + var(--space-4));
  }
</style>
