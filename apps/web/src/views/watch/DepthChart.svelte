<script lang="ts">
  import type { DepthBand } from "./depth-bands.js";

  interface Props {
    bands: readonly DepthBand[];
    /** The placement at the right edge. */
    furthest: number;
    placements: number;
    /** The depth at the top edge: a whole tour. */
    squares: number;
  }

  /** About the chart's size in pixels: a drawing that is stretched far from its own shape blurs. */
  const WIDTH = 600;
  const HEIGHT = 60;

  const { bands, furthest, placements, squares }: Props = $props();

  const share = (placement: number): number => placement / Math.max(1, furthest);
  const x = (placement: number): string => (WIDTH * share(placement)).toFixed(1);
  const y = (depth: number): string => (HEIGHT * (1 - depth / squares)).toFixed(1);

  function outline(edge: "low" | "high"): string[] {
    return bands.map((band) => `${x(band.placements)},${y(band[edge])}`);
  }

  const high = $derived(outline("high"));
  const low = $derived(outline("low"));
  const right = $derived(x(bands.at(-1)?.placements ?? 0));
</script>

<div aria-hidden="true">
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none">
    <line x2={WIDTH} />
    <polygon class="settled" points="0,{HEIGHT} {low.join(' ')} {right},{HEIGHT}" />
    <polygon class="churn" points={[...high, ...low.toReversed()].join(" ")} />
    <polyline points={high.join(" ")} />
  </svg>
  <span class="ahead" style:left="{100 * share(placements)}%"></span>
  <span class="head" style:left="{100 * share(placements)}%"></span>
</div>

<style>
  /* The inset is half a slider's thumb, so that the head lies under the pointer. */
  div {
    position: absolute;
    inset: var(--space-2) 8px 0;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  line,
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }

  line {
    stroke: var(--line-strong);
    stroke-dasharray: 2 4;
    stroke-width: 1;
  }

  polygon {
    fill: var(--accent);
  }

  .settled {
    opacity: 0.14;
  }

  .churn {
    opacity: 0.42;
  }

  span {
    position: absolute;
    inset: -0.375rem 0 0;
  }

  .ahead {
    background: var(--sunken);
    opacity: 0.55;
  }

  .head {
    width: 2px;
    translate: -1px;
    background: var(--ink);
  }

  .head::after {
    content: "";
    position: absolute;
    inset: auto auto -0.25rem 50%;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 50%;
    translate: -50%;
    background: inherit;
  }
</style>
