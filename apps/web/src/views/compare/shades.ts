import type { Shade } from "../../board/scene.js";
import { grouped, short } from "../../i18n/numbers.js";
import type { Cost } from "./jobs.js";
import { t } from "./messages.js";

const PREFIXES = { found: "", impossible: "✕ ", "gave-up": ">" };

/** A cost on a log scale from one placement to `limit`. */
export function costShade({ status, placements }: Cost, limit: number): Shade {
  return {
    heat: Math.min(1, Math.log(Math.max(1, placements)) / Math.log(limit)),
    label: PREFIXES[status] + short(placements),
    description: t.cost[status](grouped(placements)),
    hatched: status === "gave-up",
  };
}
