import { squareAt, type Prospect, type Square } from "@knights-tour/core";
import { sameSquare } from "../board/squares.js";

/** What a proof about one path says of another: it holds as far as they run together. */
export function carryOver(proof: Prospect, path: readonly Square[]): Prospect | undefined {
  if (!("tour" in proof)) return proof;
  const { tour } = proof;
  const onTour = (at: number): Square | undefined =>
    at < tour.path.length ? squareAt(tour.board, tour.path[at]) : undefined;
  const parting = path.findIndex((square, at) => !sameSquare(square, onTour(at)));
  if (parting < 0) return { status: "finishable", tour, next: onTour(path.length) };
  if (proof.status !== "doomed" || proof.step !== parting + 1) return undefined;
  return sameSquare(path[parting], proof.square) ? proof : undefined;
}
