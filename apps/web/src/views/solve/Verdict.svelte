<!-- @component The answer in full: the tour's ends, the reason why there is none, or a way to try longer. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleQuestion from "@lucide/svelte/icons/circle-question-mark";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import Callout from "../../ui/Callout.svelte";
  import Groups from "./Groups.svelte";
  import { t } from "./messages.js";
  import type { Solver } from "./solver.svelte.js";
  import { wordingOf } from "./wording.js";

  const LOOKS = {
    working: { icon: Hourglass },
    found: { tone: "good", icon: CircleCheck },
    impossible: { tone: "alert" },
    "gave-up": { icon: CircleQuestion },
  } as const;

  const { solver }: { solver: Solver } = $props();

  const { problem, outcome, seeking, earlier } = $derived(solver.answer);
  const status = $derived(outcome && !seeking ? outcome.status : "working");
</script>

<div class="verdict">
  <Callout {...LOOKS[status]} data-testid="answer" data-status={status}>
    <p aria-live="polite">{wordingOf(solver.answer).detail}</p>
    {#if outcome?.status === "impossible"}
      <Groups reason={outcome.reason} board={problem.board} />
    {:else if status === "gave-up" || earlier}
      <button onclick={() => (earlier ? solver.stop() : solver.tryLonger())}>
        {earlier ? t.stop : t.tryLonger(solver.longerTimeoutMs / 1000)}
      </button>
    {/if}
  </Callout>
</div>

<style>
  /* Room for the usual reason, so that nothing below jumps as the answer changes. */
  .verdict {
    display: grid;
    min-height: calc(3lh + var(--space-4) + var(--space-1));
  }

  button {
    margin-top: var(--space-1);
  }
</style>
