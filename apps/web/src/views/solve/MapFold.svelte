<!-- @component Reads a pasted map, and asks which mark is the hole if that is unclear. -->
<script lang="ts">
  import type { Problem } from "@knights-tour/core";
  import { checkSides } from "../../problem/limits.js";
  import { t as problemText } from "../../problem/messages.js";
  import Callout from "../../ui/Callout.svelte";
  import Fold from "../../ui/Fold.svelte";
  import PasteBox from "../../ui/PasteBox.svelte";
  import { readingsOf, type MapReading } from "./hole-marks.js";
  import { t } from "./messages.js";
  import Thumbnail from "./Thumbnail.svelte";

  const EXAMPLE = "S.....\n..##..\n.....E";

  const { onchoose }: { onchoose: (problem: Problem) => void } = $props();

  let choices = $state.raw<MapReading[]>([]);

  function read(text: string): void {
    const readings = readingsOf(text);
    for (const { problem } of readings) checkSides(problem.board);
    if (readings[0].holeMark === undefined) onchoose(readings[0].problem);
    else choices = readings;
  }
</script>

<Fold title={t.pasteMap}>
  <div class="column" oninput={() => (choices = [])}>
    <PasteBox label={t.mapLabel} action={problemText.useMap} example={EXAMPLE} onsubmit={read} />
  </div>
  {#if choices.length > 0}
    <Callout role="alert">
      <p>{t.whichHole}</p>
      <div class="cluster">
        {#each choices as { holeMark = "", problem } (holeMark)}
          <button onclick={() => onchoose(problem)}>
            <Thumbnail board={problem.board} />
            {t.isHole(holeMark.trim() ? `“${holeMark}”` : t.blank)}
          </button>
        {/each}
      </div>
    </Callout>
  {/if}
</Fold>

<style>
  button {
    margin-top: var(--space-2);
    padding-block: var(--space-2);
  }
</style>
