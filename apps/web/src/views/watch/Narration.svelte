<script lang="ts">
  import { describeStep, type Board } from "@knights-tour/core";
  import { language } from "../../i18n/language.svelte.js";
  import { t } from "./messages.js";
  import type { Player } from "./player.svelte.js";

  const { player, board }: { player: Player; board: Board } = $props();

  const sentence = $derived.by(() => {
    if (player.isRushing) return t.rushing;
    const step = player.moment?.step;
    return step ? describeStep(step, board, language()) : t.ready;
  });
</script>

<p role="status" aria-live={player.isMoving ? "off" : "polite"} data-testid="sentence">
  {sentence}
</p>

<style>
  /* Room for two lines, so that nothing below jumps from step to step. */
  p {
    display: grid;
    align-items: center;
    min-height: 2lh;
    margin-top: var(--space-3);
    font-size: clamp(0.9375rem, 0.7rem + 1vw, 1.4375rem);
    font-weight: 600;
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
</style>
