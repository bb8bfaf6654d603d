import type { DepthSample } from "@knights-tour/core";

/** The depths that a run moved between, in the stretch that ends at `placements`. */
export interface DepthBand {
  placements: number;
  low: number;
  high: number;
}

/** Merges neighbouring samples until at most `most` are left, and loses no peak or trough. */
export function depthBands(samples: readonly DepthSample[], most: number): DepthBand[] {
  const width = Math.ceil(samples.length / most);
  return Array.from({ length: Math.ceil(samples.length / width) }, (_, band) => {
    const merged = samples.slice(band * width, (band + 1) * width);
    return {
      placements: merged[merged.length - 1].placements,
      low: Math.min(...merged.map((sample) => sample.shallowest)),
      high: Math.max(...merged.map((sample) => sample.depth)),
    };
  });
}
