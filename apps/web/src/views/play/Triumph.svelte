<script lang="ts">
  import { isClosed } from "@knights-tour/core";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { t } from "./messages.js";
  import Outlook, { type Action } from "./Outlook.svelte";
  import { tourOf } from "./scene.js";
  import type { Sitting } from "./sitting.svelte.js";

  const { sitting, next }: { sitting: Sitting; next: Action | undefined } = $props();

  const { game, ownSteps } = $derived(sitting);
  const describe = $derived(isClosed(tourOf(game)) ? t.wonClosed : t.wonOpen);
  const actions = $derived([
    {
      name: ownSteps ? t.backTo(ownSteps) : t.playAgain,
      choose: () => sitting.goTo(ownSteps ?? 0),
    },
    ...(next ? [{ ...next, name: t.nextChallenge(next.name) }] : []),
  ]);
</script>

<Outlook
  tone="good"
  icon={ownSteps === undefined ? Trophy : CircleCheck}
  text={describe(game.path.length)}
  {actions}
/>
