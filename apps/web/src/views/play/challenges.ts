import { parseMap, rectangle, type Problem } from "@knights-tour/core";
import type { t } from "./messages.js";

interface Challenge {
  id: keyof typeof t.challenges;
  problem: Problem;
}

/** From easy to hard. Each leaves the start to the player. */
export const CHALLENGES: readonly Challenge[] = [
  { id: "tiny", problem: { board: rectangle(3, 4) } },
  { id: "small", problem: { board: rectangle(5) } },
  { id: "cross", problem: parseMap("#....#\n......\n......\n......\n......\n#....#") },
  { id: "loop", problem: { board: rectangle(6), closed: true } },
  { id: "chessboard", problem: { board: rectangle(8) } },
  { id: "grand", problem: { board: rectangle(8), closed: true } },
];
