import { streamTour, type Tour, type TourFormat } from "@knights-tour/core";

export { drawPoster } from "../board/canvas/poster.js";

export function write(tour: Tour, format: TourFormat, type: string): Blob {
  return new Blob([...streamTour(tour, { format })], { type });
}
