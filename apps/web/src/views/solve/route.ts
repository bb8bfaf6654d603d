import { countParam, type Route } from "../../link/param.js";

type SolveSettings = {
  /** Which tour in table order is shown, from 1; at 0, the one that is quickest to find. */
  tour: number;
};

export const solveRoute: Route<SolveSettings> = {
  id: "solve",
  params: { tour: { ...countParam, perProblem: true } },
};
