<!-- @component The program's side of the search: its code and its stack. -->
<script lang="ts">
  import type { Problem, Strategy } from "@knights-tour/core";
  import { lineOf, listingOf } from "./listing.js";
  import { t } from "./messages.js";
  import type { Player } from "./player.svelte.js";
  import Stack from "./Stack.svelte";

  interface Props {
    problem: Problem;
    strategy: Strategy;
    player: Player;
  }

  const { problem, strategy, player }: Props = $props();

  // A line that flickered many times a second would say nothing.
  const current = $derived(player.isRushing ? undefined : lineOf(player.moment?.step));
</script>

<div class="card">
  <section class="code">
    <h2>{t.pseudocode}</h2>
    <ol>
      {#each listingOf(strategy, problem) as { id, indent } (id)}
        <li style:--indent={indent} aria-current={id === current ? "step" : undefined}>
          {t.code[id]}
        </li>
      {/each}
    </ol>
  </section>
  <Stack frames={player.moment?.stack ?? []} isRushing={player.isRushing} />
</div>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    padding-block: var(--space-3);
  }

  .code {
    flex: 5 1 20rem;
  }

  ol {
    margin: var(--space-1) calc(-1 * var(--space-2)) 0;
    padding: 0;
    font: clamp(0.75rem, 3.3vw, 0.84rem) / 1.3rem var(--font-code);
    list-style: none;
  }

  li {
    padding-left: calc(var(--space-1) + var(--indent) * 2ch);
    border-left: 3px solid transparent;
    border-radius: 0 var(--space-1) var(--space-1) 0;
  }

  [aria-current] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
