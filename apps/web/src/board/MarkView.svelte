<!-- @component One mark, on a square whose side is 1em. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Scissors from "@lucide/svelte/icons/scissors";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import type { LucideIcon } from "@lucide/svelte";
  import type { MarkKind } from "./scene.js";

  interface Props {
    kind: MarkKind;
    text?: string;
    /** The middle of the square is taken, so the mark moves to a corner. */
    aside?: boolean;
  }

  const ICONS: Partial<Record<MarkKind, LucideIcon>> = {
    rejected: X,
    pruned: Scissors,
    undone: Undo,
    fault: TriangleAlert,
    hint: Lightbulb,
  };

  const { kind, text = "", aside = false }: Props = $props();

  const Icon = $derived(ICONS[kind]);
</script>

{#if kind === "reason" || kind === "fault"}<span class={["frame", kind]}></span>{/if}
{#if kind !== "reason"}
  <span class={["badge", kind, { aside }]} data-mark={kind}>
    {#if Icon}<Icon strokeWidth={2.5} />{:else}<b>{text}</b>{/if}
  </span>
{/if}

<style>
  span {
    grid-area: 1 / 1;
  }

  .frame {
    width: 100%;
    height: 100%;
    box-shadow: inset 0 0 0 max(1.5px, 0.035em) var(--alert);
  }

  .frame.reason {
    background: repeating-linear-gradient(
      135deg,
      transparent 0 0.09em,
      color-mix(in srgb, var(--alert) 30%, transparent) 0 0.14em
    );
  }

  .badge {
    --side: max(0.36em, min(0.6em, 1.25rem));
    z-index: 3;
    display: grid;
    place-content: center;
    width: var(--side);
    height: var(--side);
    border-radius: 22%;
    background: var(--accent);
    color: var(--on-accent);
  }

  .badge:has(:global(svg)) {
    --side: max(0.48em, min(0.68em, 1.5rem));
  }

  .badge.badge.aside {
    --side: max(0.28em, min(0.34em, 0.875rem));
    place-self: start;
    margin: 0.02em;
  }

  b {
    font-size: calc(var(--side) * 0.62);
  }

  .badge :global(svg) {
    width: calc(var(--side) * 0.68);
    height: calc(var(--side) * 0.68);
  }

  .candidate:has(b:empty) {
    border-radius: 50%;
    scale: 0.65;
  }

  .badge.tried {
    background: var(--sunken);
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .badge.rejected,
  .badge.fault {
    background: var(--alert);
  }

  .badge.pruned {
    background: var(--ink);
    color: var(--page);
  }

  .badge.undone {
    border: max(1.5px, 0.02em) dashed var(--ink-soft);
    border-radius: 50%;
    background: var(--surface);
    color: var(--ink);
  }

  .badge.hint {
    border-radius: 50%;
    box-shadow: 0 0 0 0.08em color-mix(in srgb, var(--accent) 28%, transparent);
    font-size: inherit;
  }
</style>
