/** Browsers refuse more than about ten changes of address a second. */
const REPLACE_INTERVAL_MS = 200;

/** The part of the page's address after the `#`, and its history. */
export class AddressBar {
  private waiting: (() => string) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get link(): string {
    return location.hash.slice(1);
  }

  /** Calls back on Back, Forward, and a link entered by hand. */
  onNavigate(listener: () => void): void {
    addEventListener("popstate", () => {
      this.waiting = undefined;
      listener();
    });
  }

  /** Adds an entry to the history. */
  push(link: string): void {
    this.flush();
    if (link !== this.link) history.pushState(null, "", `#${link}`);
  }

  /** Rewrites the present entry; of many calls in quick succession, the first and the last count. */
  replace(write: () => string): void {
    this.waiting = write;
    if (this.timer === undefined) this.flushAndRest();
  }

  private flushAndRest(): void {
    this.timer = this.waiting && setTimeout(() => this.flushAndRest(), REPLACE_INTERVAL_MS);
    this.flush();
  }

  private flush(): void {
    if (this.waiting) history.replaceState(null, "", `#${this.waiting()}`);
    this.waiting = undefined;
  }
}
