import type { tourErrors as english } from "../en/tour.js";

export const tourErrors: typeof english = {
  "no-tour-in-text": () => "文本中没有找到路线。",
};
