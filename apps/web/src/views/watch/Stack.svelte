<script lang="ts">
  import type { Frame } from "@knights-tour/core";
  import { t } from "./messages.js";

  /** More levels than are in sight without scrolling. */
  const LEVELS_IN_SIGHT = 12;

  const { frames, isRushing }: { frames: readonly Frame[]; isRushing: boolean } = $props();

  const topFirst = $derived(frames.slice(isRushing ? -LEVELS_IN_SIGHT : 0).reverse());
</script>

<div class="stack">
  <h2>{t.stack}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section tabindex="0" aria-label={t.stack} data-own-keys>
    <table>
      <thead>
        <tr>
          {#each t.stackColumns as name, at (at)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each topFirst as { row, col, next }, above (frames.length - above)}
          <tr>
            <th scope="row">{frames.length - above}</th>
            <td>{row}</td>
            <td>{col}</td>
            <td title={t.nextDirection}>{next === null ? "–" : next + 1}</td>
          </tr>
        {:else}
          <tr class="empty"><td colspan="4">{t.emptyStack}</td></tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  .stack {
    display: flex;
    flex: 1 1 11rem;
    flex-direction: column;
    gap: var(--space-1);
  }

  section {
    flex: 1 0 11.7rem;
    overflow-y: auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    contain: strict;
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    font-size: var(--text-small);
    line-height: 1.3rem;
    text-align: center;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0 var(--space-1);
  }

  th,
  .empty {
    color: var(--ink-soft);
    font-weight: 400;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
    box-shadow: 0 1px var(--line);
  }

  thead th:last-child {
    width: 36%;
  }

  tbody tr:first-child:not(.empty) > * {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
