import {
  hasSquare,
  isLight,
  squareAt,
  type Board,
  type Impossibility,
  type Square,
} from "@knights-tour/core";
import type { Arrow, Mark, Scene, Shade } from "../../board/scene.js";
import { isDrawnAsGrid } from "./drawing.js";
import { t } from "./messages.js";

export const TINT = 0.5;

/** One of the two kinds of square that an argument sets against each other. */
export interface Group {
  name: keyof typeof t.groups;
  size: number;
  isTinted: boolean;
  has: (square: Square) => boolean;
}

/** The groups that the reason counts; none if it is no argument of that sort. */
export function groupsOf(reason: Impossibility, board: Board): Group[] {
  if ("light" in reason) {
    const { light, dark } = reason;
    return [
      { name: "dark", size: dark, isTinted: dark >= light, has: (at) => !isLight(board, at) },
      { name: "light", size: light, isTinted: light > dark, has: (at) => isLight(board, at) },
    ];
  }
  if (reason.code !== "posa") return [];
  const isOuter = ({ row, col }: Square): boolean => [0, 3].includes(board.rows === 4 ? row : col);
  const size = (board.rows * board.cols) / 2;
  return [
    { name: "outer", size, isTinted: true, has: isOuter },
    { name: "inner", size, isTinted: false, has: (at) => !isOuter(at) },
  ];
}

/** The reason, drawn on the squares. */
export function evidenceOf(
  reason: Impossibility,
  board: Board,
): Pick<Scene, "marks" | "arrows" | "shades"> {
  const blamed = [...reason.squares, ...("deadEnds" in reason ? reason.deadEnds : [])];
  return {
    marks: [
      ...blamed.map((square): Mark => ({ ...square, kind: "reason" })),
      ...witnessesOf(reason).map((square): Mark => {
        return { ...square, kind: "candidate", description: t.witness };
      }),
    ],
    arrows: linksOf(reason).map(([from, to]): Arrow => ({ from, to, tone: "alert" })),
    shades: isDrawnAsGrid(board) ? tallies(groupsOf(reason, board), board) : undefined,
  };
}

/** The other squares that the reason's sentence names. */
function witnessesOf(reason: Impossibility): Square[] {
  if ("neighbours" in reason) return reason.neighbours;
  if ("ends" in reason) return reason.ends;
  return "from" in reason ? [reason.from] : [];
}

/** The moves that the reason speaks of. */
function linksOf(reason: Impossibility): [Square, Square][] {
  const { squares } = reason;
  if ("neighbours" in reason && squares.length === 1) {
    return reason.neighbours.map((neighbour) => [squares[0], neighbour]);
  }
  if (!("length" in reason)) return [];
  const closes = reason.code === "short-loop" && squares.length === reason.length;
  const chain = closes ? [...squares, squares[0]] : squares;
  return chain.slice(1).map((square, at) => [chain[at], square]);
}

/** Counts off each group's squares, so that the reader can check the totals. */
function tallies(groups: Group[], board: Board): (Shade | undefined)[] {
  const counted = groups.map(() => 0);
  return Array.from({ length: board.rows * board.cols }, (_, index) => {
    const square = squareAt(board, index);
    const at = groups.findIndex((group) => group.has(square));
    if (at < 0 || !hasSquare(board, square)) return undefined;
    const { name, size, isTinted } = groups[at];
    const number = ++counted[at];
    return {
      heat: isTinted ? TINT : undefined,
      label: String(number),
      description: t.oneOfGroup(t.groups[name], number, size),
    };
  });
}
