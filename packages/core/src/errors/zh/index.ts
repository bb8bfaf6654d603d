import { problemErrors } from "./problem.js";
import { tourErrors } from "./tour.js";

export const zh = { ...problemErrors, ...tourErrors };
