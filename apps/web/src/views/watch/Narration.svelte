<script lang="ts">
  import { describeStep, type Board } from "@knights-tour/core";
  import { language } from "../../i18n/language.svelte.js";
  import { grouped } from "../../i18n/numbers.js";
  import Headline from "../../ui/Headline.svelte";
  import { t } from "./messages.js";
  import type { Player } from "./player.svelte.js";

  const { player, board }: { player: Player; board: Board } = $props();

  const sentence = $derived.by(() => {
    const { destination } = player;
    if (player.isRushing)
      return destination ? t.heading(grouped(destination.placements)) : t.rushing;
    const step = player.moment?.step;
    return step ? describeStep(step, board, language()) : t.ready;
  });
</script>

<Headline aria-live={player.isMoving ? "off" : "polite"} data-testid="sentence">
  {sentence}
</Headline>
