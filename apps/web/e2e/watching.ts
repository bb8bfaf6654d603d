import type { Locator, Page } from "@playwright/test";

export const CLASSIC = "v=1&view=watch&size=8x8&start=2,0";

export function figure(scope: Page | Locator, label: string): Locator {
  return scope.locator(`dt:text-is("${label}") + dd`);
}

/** What the parts of Watch show at one moment. Squares are "row,col". */
export interface Shown {
  sentence: string;
  line: string;
  placements: number;
  backtracks: number;
  board: string[];
  stack: string[];
  /** The next direction of the stack's top level. */
  next: string;
  candidates: string[];
}

/**
 * Presses a key so many times, and gives what the page shows after each press. It runs inside the
 * page, since a round trip for each of a thousand steps would take minutes.
 */
export function pressAndRead(page: Page, key: string, times: number): Promise<Shown[]> {
  return page.evaluate(
    async ([key, times]) => {
      const all = (selector: string): HTMLElement[] => [
        ...document.querySelectorAll<HTMLElement>(selector),
      ];
      const text = (element?: Element): string => element?.textContent.trim() ?? "";
      const cols = all("[role=row]:first-child [role=gridcell]").length;
      const squareOf = (element: Element): string => {
        const index = Number(element.closest<HTMLElement>("[data-index]")?.dataset.index);
        return `${Math.floor(index / cols)},${index % cols}`;
      };
      const inOrder = (selector: string): HTMLElement[] =>
        all(selector).sort((a, b) => Number(text(a)) - Number(text(b)));
      const [sentence] = all("[data-testid=sentence]");

      // Painting every step in software would take ten times as long as the steps.
      document.body.hidden = true;
      const shown: Shown[] = [];
      while (shown.length < times) {
        await new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(sentence, { characterData: true, childList: true, subtree: true });
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        });
        const frames = all("tbody tr:not(.empty)").map((row) => [...row.children].map(text));
        shown.push({
          sentence: text(sentence),
          line: text(all("[aria-current=step]")[0]),
          placements: Number(text(all("dd")[0])),
          backtracks: Number(text(all("dd")[1])),
          board: inOrder("[role=grid] .step").map(squareOf),
          stack: frames.map(([, row, col]) => `${row},${col}`).reverse(),
          next: frames[0]?.[3] ?? "",
          candidates: inOrder("[role=grid] [data-mark=candidate]").map(
            (mark) => `${text(mark)}:${squareOf(mark)}`,
          ),
        });
      }
      document.body.hidden = false;
      return shown;
    },
    [key, times] as const,
  );
}

/** What Watch should show after each event of a plain search, worked out by plain recursion. */
export function expectedRun(side: number, table: readonly (readonly number[])[]): Shown[] {
  const shown: Shown[] = [];
  const path: number[][] = [];
  let placements = 0;
  const isFree = ([row, col]: number[]): boolean =>
    Math.min(row, col) >= 0 &&
    Math.max(row, col) < side &&
    !path.some((square) => square[0] === row && square[1] === col);
  const targetsOf = ([row, col]: number[]): number[][] =>
    table.map(([down, right]) => [row + down, col + right]);

  function show(line: string, sentence: string, tried: number): void {
    shown.push({
      sentence,
      line,
      placements,
      backtracks: placements - path.length,
      board: path.map(String),
      stack: path.map(String),
      next: tried < table.length ? String(tried + 1) : "–",
      candidates: targetsOf(path[path.length - 1]).flatMap((target, direction) =>
        direction >= tried && isFree(target) ? [`${direction + 1}:${target}`] : [],
      ),
    });
  }

  function tour(square: number[]): boolean {
    path.push(square);
    placements++;
    show("mark square with step", `(${square})`, 0);
    if (path.length === side * side) return true;
    return targetsOf(square).some((target, direction) => {
      if (!isFree(target)) {
        show("if next is not free: skip it", `(${target})`, direction + 1);
        return false;
      }
      if (tour(target)) return true;
      path.pop();
      show("unmark square", `(${target})`, direction + 1);
      return false;
    });
  }

  tour([0, 0]);
  show("if tour is complete: return true", `${placements} placements`, 0);
  return shown;
}
