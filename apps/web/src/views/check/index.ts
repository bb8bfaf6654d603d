import ClipboardCheck from "@lucide/svelte/icons/clipboard-check";
import type { View } from "../../session/view.js";
import Check from "./Check.svelte";
import { t } from "./messages.js";
import { checkRoute } from "./route.js";

export const check: View = { route: checkRoute, icon: ClipboardCheck, text: t, component: Check };
