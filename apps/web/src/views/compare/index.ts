import Columns from "@lucide/svelte/icons/columns-2";
import type { View } from "../../session/view.js";
import Compare from "./Compare.svelte";
import { t } from "./messages.js";
import { compareRoute } from "./route.js";

export const compare: View = {
  route: compareRoute,
  icon: Columns,
  text: t,
  component: Compare,
  needsGrid: true,
};
