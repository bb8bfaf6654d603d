<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import IconButton from "../../ui/IconButton.svelte";
  import type { Report } from "./jobs.js";
  import { t } from "./messages.js";

  const { report, onturn }: { report: Report; onturn: (index: number) => void } = $props();

  const { index, count, nextFaulty } = $derived(report);
</script>

{#snippet turn(icon: typeof ChevronLeft, label: string, to: number)}
  <IconButton {icon} {label} unavailable={to < 0 || to >= count} onclick={() => onturn(to)} />
{/snippet}

<div class="cluster" role="group" aria-label={t.tours}>
  {@render turn(ChevronLeft, t.previous, index - 1)}
  <span aria-live="polite">{t.tourOf(index + 1, count)}</span>
  {@render turn(ChevronRight, t.next, index + 1)}
  {#if nextFaulty !== undefined}
    <button aria-disabled={nextFaulty === index} onclick={() => onturn(nextFaulty)}>
      {t.nextFaulty}
    </button>
  {/if}
</div>

<style>
  div {
    justify-content: center;
  }
</style>
