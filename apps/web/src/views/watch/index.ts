import Eye from "@lucide/svelte/icons/eye";
import type { View } from "../../session/view.js";
import { t } from "./messages.js";
import { watchRoute } from "./route.js";
import Watch from "./Watch.svelte";

export const watch: View = {
  route: watchRoute,
  icon: Eye,
  text: t,
  component: Watch,
  needsGrid: true,
};
