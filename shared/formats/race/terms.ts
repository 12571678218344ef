// A race runs for a set number of minutes, and its players open their own tables.
import type { FormatTerms } from "../../contests/terms.ts";

/** Everyone starts with the same purse, and the largest purse wins. */
export const CHIPS_RACE = {
  id: "chips",
  name: "a contest for chips",
  defaults: { minutes: 10, chips: 100, maxMatches: null, secondsPerMove: null },
  details: ["options"],
  gameChoices: (offered) => offered.filter(({ forChips }) => forChips).map(({ id }) => id),
} satisfies FormatTerms;

/** Nobody bids, and the most matches won wins. */
export const WINS_RACE = {
  id: "wins",
  name: "a contest for wins",
  defaults: { minutes: 10, maxMatches: 10, secondsPerMove: null },
  details: ["options"],
  gameChoices: (offered) => offered.map(({ id }) => id),
} satisfies FormatTerms;
