<!-- @component The tour that was read, with its faults marked; an empty board if there is none. -->
<script lang="ts">
  import { rectangle, type Problem, type Verdict } from "@knights-tour/core";
  import Board from "../../board/Board.svelte";
  import TourCanvas from "../../board/canvas/TourCanvas.svelte";
  import { fitsGrid, fitsPage, MAX_SIDE } from "../../problem/limits.js";
  import Callout from "../../ui/Callout.svelte";
  import { t } from "./messages.js";
  import { gridScene, marksOf } from "./scene.js";

  interface Props {
    verdict: Verdict | undefined;
    /** The place of the only fault to mark. */
    chosen: number | undefined;
    wishes: Problem | undefined;
  }

  const { verdict, chosen, wishes }: Props = $props();

  const ends = $derived({ start: wishes?.start, end: wishes?.end });
  const fault = $derived(chosen === undefined ? undefined : verdict?.faults[chosen]);
  const blank = $derived(wishes && fitsGrid(wishes.board) ? wishes : { board: rectangle(8) });
</script>

{#if !verdict || fitsGrid(verdict.board)}
  <Board {...verdict ? { ...gridScene(verdict, fault), ...ends } : blank} label={t.board} indices />
{:else if fitsPage(verdict.board)}
  {const faults = $derived(fault ? [fault] : verdict.faults)}
  {const marks = $derived(faults.flatMap((one) => marksOf(one, verdict.board)))}
  <TourCanvas tour={verdict} label={t.board} {marks} spotlight={fault && marks.at(0)} {...ends} />
  {#if !verdict.tour && verdict.faults.some(({ code }) => code !== "illegal-move")}
    <p class="hint">{t.renumbered}</p>
  {/if}
{:else}
  <Callout>{t.tooLargeToDraw(MAX_SIDE)}</Callout>
{/if}
