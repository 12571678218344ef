// The page states these too, so they stand apart from the code that would bring the rules with it.

export const FORMATS = ["chips", "wins", "party-bunco"] as const;
export type Format = (typeof FORMATS)[number];

export const PARTY_GAME = "party-bunco";
export const PARTY_SEATS = 4;
export const MOST_PARTY_GUESTS = 48;
export const ROUNDS_IN_A_SET = 6;
export const MOST_SETS = 4;
/** Long enough to see who won, and where one goes next. */
export const SECONDS_BETWEEN_ROUNDS = 8;

/** A week. */
export const MOST_MINUTES = 10_080;
export const USUAL = { minutes: 10, chips: 100, winsMatches: 10, sets: 1, partySecondsPerMove: 15 };
/** Stands in results for a name that was taken out. */
export const REMOVED_NAME = "Removed player";
