import type { Tour } from "@knights-tour/core";
import { LINES_FROM, paintTour } from "./paint-tour.js";
import type { Palette } from "./palette.js";
import { createPicture, penOf } from "./picture.js";

/** The largest canvas that every browser gives, in pixels. */
const MOST_AREA = 16_000_000;
const LONGEST_SIDE = 16_000;
const LARGEST_SQUARE = 40;

/** The whole tour as a PNG, in as much detail as a canvas can hold. It works in a worker. */
export function drawPoster(tour: Tour, palette: Palette): Promise<Blob> {
  const { rows, cols } = tour.board;
  const side = Math.floor(
    Math.min(
      LARGEST_SQUARE,
      Math.sqrt(MOST_AREA / (rows * cols)),
      LONGEST_SIDE / Math.max(rows, cols),
    ),
  );
  const canvas = new OffscreenCanvas(cols * side, rows * side);
  const pen = penOf(canvas);
  // Drawn larger and shrunk where needed, so that the moves always show.
  const scale = Math.max(side, LINES_FROM);
  pen.scale(side / scale, side / scale);
  const view = { width: cols * scale, height: rows * scale, scale, x: 0, y: 0 };
  paintTour(pen, createPicture(tour, palette), view);
  return canvas.convertToBlob();
}
