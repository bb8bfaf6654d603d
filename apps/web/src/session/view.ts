import type { LucideIcon } from "@lucide/svelte";
import type { Component } from "svelte";
import type { Route } from "../link/param.js";
import type { Session } from "./session.svelte.js";

export interface ViewProps {
  session: Session;
}

/** One tab of the page. */
export interface View {
  route: Route;
  icon: LucideIcon;
  /** The view's translator: the name on its tab, and the question that it answers. */
  text: { name: string; question: string };
  component: Component<ViewProps>;
  /** The view draws square by square. On a board past `MAX_GRID_SIDE` a notice stands in for it. */
  needsGrid?: boolean;
}
