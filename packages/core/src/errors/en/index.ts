import { problemErrors } from "./problem.js";
import { tourErrors } from "./tour.js";

export const en = { ...problemErrors, ...tourErrors };
