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

  const { bands, furthest, placements, squares }: Props = $props();

  const percent = (placement: number): number => (100 * placement) / Math.max(1, furthest);

  function outline(edge: "low" | "high"): string[] {
    return bands.map((band) => `${percent(band.placements).toFixed(2)},${squares - band[edge]}`);
  }

  const high = $derived(outline("high"));
  const low = $derived(outline("low"));
  const right = $derived(percent(bands.at(-1)?.placements ?? 0));
</script>

<div aria-hidden="true">
  <svg viewBox="0 0 100 {squares}" preserveAspectRatio="none">
    <line x2="100" />
    <polygon class="settled" points="0,{squares} {low.join(' ')} {right},{squares}" />
    <polygon class="churn" points={[...high, ...low.toReversed()].join(" ")} />
    <polyline points={high.join(" ")} />
  </svg>
  <span class="ahead" style:left="{percent(placements)}%"></span>
  <span class="head" style:left="{percent(placements)}%"></span>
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
