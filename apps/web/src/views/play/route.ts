import { flagParam, type Route } from "../../link/param.js";

export type Aids = {
  /** Shows on each legal move how many moves would follow it. */
  counts: boolean;
  /** Says nothing of a losing move until asked. */
  quiet: boolean;
  blindfold: boolean;
};

export const playRoute: Route<Aids> = {
  id: "play",
  params: { counts: flagParam, quiet: flagParam, blindfold: flagParam },
};
