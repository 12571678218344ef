// A knockout is played in rounds, in pairs. Whoever loses is out.
import type { FormatTerms } from "../../contests/terms.ts";

export const KNOCKOUT_SEATS = 2;
export const MOST_KNOCKOUT_GUESTS = 128;
/** After this many matches without a winner, the draw decides. A game that always fails would otherwise never end. */
export const MOST_MATCHES_IN_A_PAIRING = 10;

export const KNOCKOUT = {
  id: "knockout",
  name: "a knockout",
  defaults: { secondsPerMove: 30 },
  details: ["options", "realDice"],
  countdownCanBeOff: true,
  hasOneGame: true,
  gameChoices: (offered) =>
    offered
      .filter(({ minSeats, maxSeats }) => minSeats <= KNOCKOUT_SEATS && KNOCKOUT_SEATS <= maxSeats)
      .map(({ id }) => id),
} satisfies FormatTerms;
