<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** What is chosen inside, in a few words. */
    summary?: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, summary = "", open = $bindable(false), children }: Props = $props();
</script>

<details class="card" bind:open>
  <summary><b>{title}</b> <span class="hint">{summary}</span><ChevronDown /></summary>
  <div class="column">{@render children()}</div>
</details>

<style>
  details {
    isolation: isolate;
    padding: 0;
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0.625rem var(--space-4);
    border-radius: inherit;
    list-style: none;
    white-space: nowrap;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  b {
    font-weight: 600;
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  [open] > summary > :global(svg) {
    rotate: 180deg;
  }

  div {
    padding: var(--space-1) var(--space-4) var(--space-4);
  }
</style>
