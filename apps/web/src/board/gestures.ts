import type { Board, Square } from "@knights-tour/core";
import { nearestOn } from "./scene.js";
import { sameSquare } from "./squares.js";

/** A drag under way. */
export interface Drag {
  /** Called for each square that the pointer enters, with none skipped however fast it moves. */
  enter(square: Square): void;
  /** Called once, when the pointer is released or lost. */
  drop?(square: Square): void;
}

export interface GestureHandlers {
  /** A click, a tap, Enter or Space. Holes are activated too. */
  onactivate?: (square: Square) => void;
  /** A pressed pointer has left `from`. Then the press activates nothing. */
  ondrag?: (from: Square) => Drag | undefined;
}

/** The squares on the straight way from one square to another, the first left out. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, at) => ({
    row: from.row + Math.round(((to.row - from.row) * (at + 1)) / length),
    col: from.col + Math.round(((to.col - from.col) * (at + 1)) / length),
  }));
}

/** Where a key of the grid pattern moves the focus; undefined for any other key. */
export function squareAfterKey(
  board: Board,
  { row, col }: Square,
  { key, ctrlKey }: Pick<KeyboardEvent, "key" | "ctrlKey">,
): Square | undefined {
  const targets: Record<string, Square | undefined> = {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? board.rows : row, col: board.cols },
    PageUp: { row: 0, col },
    PageDown: { row: board.rows, col },
  };
  const target = targets[key];
  return target && nearestOn(board, target);
}

/** Follows a press on the grid until it ends, and tells the handlers if it becomes a drag. */
export function followPress(
  press: PointerEvent,
  grid: HTMLElement,
  board: Board,
  ondrag: NonNullable<GestureHandlers["ondrag"]>,
): void {
  const squareUnder = ({ clientX, clientY }: PointerEvent): Square => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return nearestOn(board, {
      row: Math.floor(((clientY - top) / height) * board.rows),
      col: Math.floor(((clientX - left) / width) * board.cols),
    });
  };
  const ended = new AbortController();
  let last = squareUnder(press);
  let drag: Drag | undefined;

  const move = (event: PointerEvent): void => {
    const square = squareUnder(event);
    if (event.pointerId !== press.pointerId || sameSquare(square, last)) return;
    drag ??= ondrag(last);
    if (!drag) return ended.abort();
    // The click that ends a captured drag lands on the grid, and so on no square.
    grid.setPointerCapture(press.pointerId);
    for (const entered of squaresBetween(last, square)) drag.enter(entered);
    last = square;
  };
  const release = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    ended.abort();
    drag?.drop?.(last);
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  addEventListener("pointerup", release, { signal: ended.signal });
  addEventListener("pointercancel", release, { signal: ended.signal });
}
