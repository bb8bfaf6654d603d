<script lang="ts">
  import { squareAt, type Square } from "@knights-tour/core";
  import type { Arrow, Scene } from "./scene.js";

  /** How far past the edge, in squares, an arrow that leaves the board is drawn. */
  const OVERHANG = 0.08;

  const { scene }: { scene: Scene } = $props();

  const { rows, cols } = $derived(scene.board);
  const squares = $derived(Array.from(scene.path ?? [], (index) => squareAt({ cols }, index)));
  const alive = $derived(Math.min(squares.length, (scene.deadFrom ?? Infinity) - 1));

  const points = (line: Square[]): string => line.map(({ row, col }) => `${col},${row}`).join(" ");

  /** The share of a move along one axis that stays within sight. */
  function shareInSight(from: number, to: number, size: number): number {
    const stop = Math.max(-0.5 - OVERHANG, Math.min(size - 0.5 + OVERHANG, to));
    return stop === to ? 1 : (stop - from) / (to - from);
  }

  function tipOf({ from, to }: Arrow): Square & { isCut: boolean } {
    const share = Math.min(
      shareInSight(from.row, to.row, rows),
      shareInSight(from.col, to.col, cols),
    );
    return {
      row: from.row + (to.row - from.row) * share,
      col: from.col + (to.col - from.col) * share,
      isCut: share < 1,
    };
  }
</script>

<svg viewBox="-0.5 -0.5 {cols} {rows}" aria-hidden="true">
  {#each [0, ...(scene.breaks ?? [])] as from, at (from)}
    <polyline class="path" points={points(squares.slice(from, scene.breaks?.[at] ?? alive))} />
  {/each}
  <polyline class="path dead" points={points(squares.slice(Math.max(0, alive - 1)))} />
  {#if scene.closed && squares.length > 2}
    <polyline class="dashed" points={points([squares[squares.length - 1], squares[0]])} />
  {/if}
  {#each scene.arrows ?? [] as arrow, at (at)}
    {const tip = $derived(tipOf(arrow))}
    <g class={arrow.tone}>
      <polyline class="dashed" points={points([arrow.from, tip])} />
      {#if tip.isCut}
        <g transform="translate({tip.col} {tip.row})" data-mark="off-board">
          <rect x="-0.15" y="-0.15" width="0.3" height="0.3" rx="0.07" />
          <path d="M-.06-.06l.12.12m0-.12l-.12.12" />
        </g>
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--accent);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  polyline {
    stroke: currentColor;
    stroke-width: 0.04;
  }

  .path {
    opacity: 0.7;
  }

  .dead {
    stroke-width: 0.025;
    opacity: 0.55;
  }

  .dashed {
    stroke-dasharray: 0.06 0.1;
  }

  .dead,
  .alert {
    color: var(--alert);
  }

  .soft {
    color: var(--ink-soft);
  }

  rect {
    fill: currentColor;
  }

  path {
    stroke: var(--on-accent);
    stroke-width: 0.03;
  }
</style>
