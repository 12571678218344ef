import type { Box, Card } from "./yacht-boxes.ts";
import { emptyBoxes, pointsIn } from "./yacht-boxes.ts";
import { handOf } from "./yacht-hands.ts";
import { DIGITS, OUTLOOKS, PER_POINT } from "./yacht-outlooks.ts";
import { type Outlook, setOf, worthsOfKeeping } from "./yacht-turn.ts";

/** What everyone can see of a turn. */
export interface Turn {
  card: Card;
  dice: readonly number[];
  rollsLeft: number;
}

interface Move {
  keep?: readonly number[];
  box?: Box;
}

/** Moves that are this close count as equal. It is more than the table's rounding can put between equal ones. */
const TIE = 1e-6;

export const outlookOf: Outlook = (empty) =>
  Number.parseInt(OUTLOOKS.slice(empty * DIGITS, (empty + 1) * DIGITS), 36) / PER_POINT;

/** For each of some legal moves, the points that the seat can still expect, with the move's own. */
export function expectedPoints({ card, dice, rollsLeft }: Turn, moves: readonly Move[]): number[] {
  const empty = setOf(emptyBoxes(card));
  const keeping = rollsLeft > 0 ? worthsOfKeeping(empty, rollsLeft, outlookOf) : [];
  return moves.map(({ keep = [], box }) => {
    if (box) return pointsIn(box, dice) + outlookOf(empty ^ setOf([box]));
    return keeping[handOf(keep.map((place) => dice[place] as number)).index] as number;
  });
}

/**
 * The move that leads to the most points. Of equal moves it takes the first box, or else the first roll. A replay makes
 * the house's moves again, so a change to this choice or to the table takes a new rules version.
 */
export function bestMove<Each extends Move>(turn: Turn, moves: readonly Each[]): Each {
  if (moves.length === 1) return moves[0] as Each;
  const points = expectedPoints(turn, moves);
  const most = Math.max(...points);
  const best = moves.filter((_, index) => (points[index] as number) > most - TIE);
  return best.find(({ box }) => box) ?? (best[0] as Each);
}
