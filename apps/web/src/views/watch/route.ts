import { TABLES, type Position } from "@knights-tour/core";
import { flagParam, type Route } from "../../link/param.js";
import { positionParam, strategyParam, tableParam, type Recipe } from "../../search/params.js";

type WatchSettings = Pick<Recipe, "table" | "strategy"> & { at: Position; heat: boolean };

export const watchRoute: Route<WatchSettings> = {
  id: "watch",
  params: {
    table: tableParam(TABLES.nextxy2),
    strategy: strategyParam,
    at: positionParam,
    heat: flagParam,
  },
};
