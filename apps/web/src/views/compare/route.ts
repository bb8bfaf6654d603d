import { TABLES, type Strategy, type Table } from "@knights-tour/core";
import { countParam, type Route } from "../../link/param.js";
import { strategyParam, tableParam } from "../../search/params.js";

export type CompareSettings = {
  tableA: Table;
  strategyA: Strategy;
  tableB: Table;
  strategyB: Strategy;
  /** The clock: how many placements each search has been allowed. */
  at: number;
};

export const SIDES = ["A", "B"] as const;

export type Side = (typeof SIDES)[number];

export const compareRoute: Route<CompareSettings> = {
  id: "compare",
  params: {
    tableA: tableParam(TABLES.nextxy1),
    strategyA: strategyParam,
    tableB: tableParam(TABLES.nextxy2),
    strategyB: strategyParam,
    at: { ...countParam, perProblem: true },
  },
};
