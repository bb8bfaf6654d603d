<!-- @component Whether the branch still holds a tour and, if not, which move killed it. -->
<script lang="ts">
  import { describeFatalMove, type Board, type Moment, type Prospect } from "@knights-tour/core";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { language } from "../../i18n/language.svelte.js";
  import Callout from "../../ui/Callout.svelte";
  import { t } from "./messages.js";

  interface Props {
    moment: Moment | undefined;
    prospect: Prospect | undefined;
    board: Board;
    /** Offered in a dead branch, where the search may stay for ever. */
    onskip?: () => void;
  }

  const LOOKS = {
    finishable: { tone: "good", icon: CircleCheck },
    doomed: { tone: "alert" },
    impossible: { tone: "alert" },
    unknown: {},
  } as const;

  const { moment, prospect, board, onskip }: Props = $props();

  const { text, look } = $derived.by(() => {
    if (moment?.status === "found") return { text: t.complete, look: LOOKS.finishable };
    if (prospect) {
      return { text: describeFatalMove(prospect, board, language()), look: LOOKS[prospect.status] };
    }
    if (moment?.status === "exhausted") return { text: t.exhausted, look: LOOKS.impossible };
    return { text: moment?.stack.length ? t.judging : t.beforeVerdict, look: LOOKS.unknown };
  });
</script>

<div>
  <Callout {...look} data-testid="verdict">
    {text}
    {#if onskip && prospect?.status === "doomed"}<button class="link" onclick={onskip}>
        {t.skipToTour}
      </button>{/if}
  </Callout>
</div>

<style>
  /* Room for the usual reason, so that nothing below jumps as the verdict changes. */
  div {
    display: grid;
    min-height: calc(3lh + var(--space-4));
  }

  .link {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
  }

  @media (max-width: 38rem) {
    div {
      min-height: calc(5lh + var(--space-4));
      font-size: var(--text-small);
    }
  }
</style>
