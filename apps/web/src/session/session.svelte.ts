import type { Problem } from "@knights-tour/core";
import type { Translated } from "../i18n/language.svelte.js";
import { refusalOf } from "../i18n/refusal.js";
import { openingPlace, readLink, writeLink, type Place } from "../link/link.js";
import { fallbacksOf, type Route, type Settings } from "../link/param.js";
import { OPENING_PROBLEM } from "../problem/edit.js";
import type { AddressBar } from "./address-bar.js";

export interface Change<Values> {
  problem?: Problem;
  settings?: Partial<Values>;
  /** Rewrites the present entry of the history: for changes too small for Back to undo. */
  replace?: boolean;
}

/** What the views share, kept in step with the address bar. Every getter is reactive. */
export class Session {
  /** A message above the view. It goes when dismissed, or with the next entry of the history. */
  notice = $state.raw<Translated>();

  #route: Route;
  #problem = $state.raw(OPENING_PROBLEM);
  #settings = $state.raw<Record<string, Settings>>({});
  #arrivals = $state(0);
  readonly #routes: readonly Route[];
  readonly #address: AddressBar;

  constructor(routes: readonly Route[], address: AddressBar) {
    this.#routes = routes;
    this.#address = address;
    this.#route = $state.raw(routes[0]);
    this.#arrive();
    address.onNavigate(() => this.#arrive());
  }

  get route(): Route {
    return this.#route;
  }

  /** The board, start, end and `closed`. Always well formed, and never changed in place. */
  get problem(): Problem {
    return this.#problem;
  }

  /** How many links have been opened, Back and Forward included. Each mounts its view afresh. */
  get arrivals(): number {
    return this.#arrivals;
  }

  settings<Values extends Settings>(route: Route<Values>): Values {
    return (this.#settings[route.id] ?? fallbacksOf(route)) as Values;
  }

  /** The text after the `#` that opens this view as it stands. */
  link(route: Route = this.#route): string {
    return writeLink(this.#placeOf(route));
  }

  /** Shows the view, with another problem or other settings if they are given. */
  go<Values extends Settings>(route: Route<Values>, change: Change<Values> = {}): void {
    if (change.problem) this.#adopt(change.problem);
    if (change.settings) this.#keep(route, { ...this.settings(route), ...change.settings });
    this.#route = route;
    const place = this.#placeOf(route);
    if (change.replace) return this.#address.replace(() => writeLink(place));
    this.notice = undefined;
    this.#address.push(writeLink(place));
  }

  setProblem(problem: Problem, { replace = false } = {}): void {
    this.go(this.#route, { problem, replace });
  }

  #placeOf(route: Route): Place {
    return { route, problem: this.#problem, settings: this.settings(route) };
  }

  #keep(route: Route, settings: Settings): void {
    this.#settings = { ...this.#settings, [route.id]: settings };
  }

  #adopt(problem: Problem): void {
    this.#problem = problem;
    for (const route of this.#routes) {
      const settings = { ...this.settings(route) };
      for (const [name, param] of Object.entries(route.params)) {
        if (param.perProblem) settings[name] = param.fallback;
      }
      this.#keep(route, settings);
    }
  }

  #arrive(): void {
    let place = openingPlace(this.#routes);
    const fault = refusalOf(() => (place = readLink(this.#address.link, this.#routes)));
    this.notice = fault && {
      en: `This link cannot be opened, so here is the opening example. ${fault.en}`,
      zh: `无法打开此链接，已改为显示默认示例。${fault.zh}`,
    };
    this.#adopt(place.problem);
    this.#keep(place.route, place.settings);
    this.#route = place.route;
    this.#arrivals++;
  }
}
