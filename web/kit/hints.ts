import { signal } from "@preact/signals";
import { indexOfMove } from "../../shared/engine/moves.ts";

interface Hint {
  move: unknown;
  text: string;
  /** What the figure means, for a screen reader. */
  meaning: string;
  best: boolean;
}

/** The coach's hints for the present move, best first. Empty unless the player has turned hints on. */
export const hints = signal<readonly Hint[]>([]);

/** Those of `moves` that the coach rates best of all. Empty while hints are off. A board that calls it follows the hints. */
export function bestMoves<Move>(moves: readonly Move[]): Move[] {
  const best = hints.value.flatMap(({ move, best }) => (best ? [move] : []));
  return moves.filter((move) => indexOfMove(best, move) >= 0);
}
