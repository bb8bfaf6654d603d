import { MediaQuery } from "svelte/reactivity";
import { readStored, writeStored } from "../storage/stored.js";

const STORAGE_KEY = "theme";
const THEMES = ["light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
let chosen = $state(THEMES.find((known) => known === readStored(STORAGE_KEY)));

/** The page's theme: the system's, until it is switched. Reactive. */
export function theme(): Theme {
  return chosen ?? (systemIsDark.current ? "dark" : "light");
}

export function switchTheme(): void {
  chosen = theme() === "dark" ? "light" : "dark";
  writeStored(STORAGE_KEY, chosen);
}
