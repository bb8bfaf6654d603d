import { flagParam, type Route } from "../../link/param.js";

/** `against`: the tour must also be one of the shared problem. The text is never in the link. */
export const checkRoute: Route<{ against: boolean }> = {
  id: "check",
  params: { against: flagParam },
};
