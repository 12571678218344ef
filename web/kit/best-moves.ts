import { indexOfMove } from "../../shared/engine/moves.ts";
import { hints } from "./chance.tsx";

/** Those of `moves` that the coach rates best of all. Empty while hints are off. A board that calls it follows the hints. */
export function bestMoves<Move>(moves: readonly Move[]): Move[] {
  const best = hints.value.flatMap(({ move, best }) => (best ? [move] : []));
  return moves.filter((move) => indexOfMove(best, move) >= 0);
}
