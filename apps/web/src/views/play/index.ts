import Gamepad from "@lucide/svelte/icons/gamepad-2";
import type { View } from "../../session/view.js";
import { t } from "./messages.js";
import Play from "./Play.svelte";
import { playRoute } from "./route.js";

export const play: View = {
  route: playRoute,
  icon: Gamepad,
  text: t,
  component: Play,
  needsGrid: true,
};
