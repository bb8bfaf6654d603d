import { stepNumbers, type Tour } from "@knights-tour/core";
import type { Palette } from "./palette.js";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** All that is worked out once for a tour, so that a frame costs only the squares in sight. */
export interface Picture {
  tour: Tour;
  palette: Palette;
  /** By `row * cols + col`; 0 where the tour does not go. */
  steps: Uint32Array;
  /** One pixel a square, shaded by its step. A hole is transparent. */
  overview: OffscreenCanvas;
}

const SHADES = 256;
/** The scale's own beginning is too pale to tell from a hole. */
const PALEST = 0.2;

export function createPicture(tour: Tour, palette: Palette): Picture {
  const { board, path } = tour;
  const steps = stepNumbers(tour);
  const shades = shadesOf(palette);
  const image = new ImageData(board.cols, board.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const shadesPerStep = (SHADES - 1) / path.length;
  for (let index = 0; index < pixels.length; index++) {
    pixels[index] = shades[steps[index] && Math.ceil(steps[index] * shadesPerStep - 1e-9)];
  }
  for (const hole of board.holes) pixels[hole] = 0;
  const overview = new OffscreenCanvas(board.cols, board.rows);
  penOf(overview).putImageData(image, 0, 0);
  return { tour, palette, steps, overview };
}

export function penOf(canvas: HTMLCanvasElement | OffscreenCanvas): Pen {
  const pen = canvas.getContext("2d") as Pen | null;
  if (!pen) throw new Error("The browser gave no 2D context.");
  return pen;
}

/** Pixels: first that of an unvisited square, then the scale from the first step to the last. */
function shadesOf({ early, late, dark }: Palette): Uint32Array {
  const pen = penOf(new OffscreenCanvas(SHADES, 1));
  const scale = pen.createLinearGradient(-PALEST * SHADES, 0, SHADES, 0);
  scale.addColorStop(0, early);
  scale.addColorStop(1, late);
  pen.fillStyle = scale;
  pen.fillRect(0, 0, SHADES, 1);
  pen.fillStyle = dark;
  pen.fillRect(0, 0, 1, 1);
  return new Uint32Array(pen.getImageData(0, 0, SHADES, 1).data.buffer);
}
