<!-- @component Whether the game can still be finished and, if not, why, with the way back. -->
<script lang="ts">
  import { describeFatalMove } from "@knights-tour/core";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import { language } from "../../i18n/language.svelte.js";
  import { t } from "./messages.js";
  import Outlook from "./Outlook.svelte";
  import type { Sitting } from "./sitting.svelte.js";

  interface Props {
    sitting: Sitting;
    isAdvised: boolean;
    blindfold: boolean;
  }

  const { sitting, isAdvised, blindfold }: Props = $props();

  const { prospect, game, request } = $derived(sitting);

  const outlook = $derived.by(() => {
    const ask = (): void => void sitting.ask(request ?? "verdict");
    if (!isAdvised) return { text: t.unasked, actions: [{ name: t.canFinish, choose: ask }] };
    if (!prospect) return { text: t.judging, isBusy: true };
    const text = describeFatalMove(prospect, game.problem.board, language());
    switch (prospect.status) {
      case "finishable":
        return { text: game.path.length > 0 ? text : t.anyStart, icon: CircleCheck };
      case "unknown":
        return { text, icon: CircleHelp, actions: [{ name: t.tryLonger, choose: ask }] };
      case "impossible":
        return { text, tone: "alert" } as const;
      case "doomed": {
        const sound = prospect.step - 1;
        return {
          // A reason names squares, and so would tell which are visited.
          text: blindfold ? t.lostBlind(prospect.step) : text,
          tone: "alert",
          actions: [{ name: t.backTo(sound), choose: () => sitting.goTo(sound) }],
        } as const;
      }
    }
  });
</script>

<Outlook {...outlook} />
