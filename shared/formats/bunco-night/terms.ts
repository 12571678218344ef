// A Bunco night is played in rounds, at tables of four. Winners move up a table, and everyone changes partner.
import type { FormatTerms } from "../../contests/terms.ts";

export const PARTY_GAME = "party-bunco";
export const PARTY_SEATS = 4;
export const MOST_PARTY_GUESTS = 48;
const ROUNDS_IN_A_SET = 6;

export const BUNCO_NIGHT = {
  id: "party-bunco",
  name: "a Bunco night",
  defaults: { sets: 1, secondsPerMove: 15 },
  details: ["realDice"],
  countdownCanBeOff: true,
  gameChoices: () => [PARTY_GAME],
} satisfies FormatTerms;

export const roundsIn = ({ sets }: { sets: number | null }): number => (sets ?? 1) * ROUNDS_IN_A_SET;

/** The face that scores in a round. */
export const targetOf = (round: number): number => ((round - 1) % ROUNDS_IN_A_SET) + 1;
