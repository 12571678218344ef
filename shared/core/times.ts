// The page states these too, so they stand apart from the code that would bring the rules with it.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** For two or more people, unless their host chooses otherwise. */
export const USUAL_SECONDS_PER_MOVE = 60;
/** After a table has waited this long, anyone seated may start it with the house. */
export const HOST_ALONE_STARTS_MS = 2 * MINUTE;
