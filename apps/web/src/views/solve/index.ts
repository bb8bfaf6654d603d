import RouteIcon from "@lucide/svelte/icons/route";
import type { View } from "../../session/view.js";
import { t } from "./messages.js";
import { solveRoute } from "./route.js";
import Solve from "./Solve.svelte";

export const solve: View = { route: solveRoute, icon: RouteIcon, text: t, component: Solve };
