import type { Square } from "@knights-tour/core";
import type { Palette } from "./palette.js";
import type { Pen } from "./picture.js";
import { centreOf, type Viewport } from "./viewport.js";

/** The squares that a canvas singles out. */
export interface Signs {
  start?: Square;
  end?: Square;
  /** Faults, or the reason why there is no tour. */
  marks?: readonly Square[];
}

/** A sign is never drawn smaller, so that it can be found on a board of a million squares. */
export const SMALLEST_SIDE = 14;

/** A pole and its flag, within a square of side 1 around the origin. */
const FLAG = "M-.45.45v-.9h.9l-.2.25.2.25h-.78v.4z";

export function paintSigns(pen: Pen, palette: Palette, view: Viewport, signs: Signs): void {
  const side = Math.max(SMALLEST_SIDE, view.scale * 0.92);
  const frame = (square: Square, colour: string, rounding: number): void => {
    const [x, y] = centreOf(view, square);
    if (x < -side || y < -side || x > view.width + side || y > view.height + side) return;
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, side * rounding);
    pen.strokeStyle = palette.surface;
    pen.lineWidth = 4.5;
    pen.stroke();
    pen.strokeStyle = colour;
    pen.lineWidth = 2.5;
    pen.stroke();
  };
  if (signs.start) frame(signs.start, palette.accent, 0.2);
  for (const mark of signs.marks ?? []) frame(mark, palette.alert, 0);
  if (signs.end) paintFlag(pen, palette, view, signs.end);
}

function paintFlag(pen: Pen, palette: Palette, view: Viewport, square: Square): void {
  const [x, y] = centreOf(view, square);
  // In a large square it stands in the corner, clear of the number.
  const aside = Math.max(0, view.scale * 0.45 - SMALLEST_SIDE / 2);
  pen.save();
  pen.translate(x - aside, y + aside);
  pen.scale(SMALLEST_SIDE, SMALLEST_SIDE);
  pen.fillStyle = palette.ink;
  pen.fill(new Path2D(FLAG));
  pen.restore();
}
