// Kept apart from the rules, so that the page can import these without loading them.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** For two or more people, unless their host chooses otherwise. */
export const USUAL_SECONDS_PER_MOVE = 60;
/** After a table has waited this long, anyone seated may start it with the house. */
export const HOST_ALONE_STARTS_MS = 2 * MINUTE;

export function isoTime(milliseconds: number): string {
  // biome-ignore lint/style/noRestrictedGlobals: this formats a given time and reads no clock.
  return new Date(milliseconds).toISOString();
}

/** The time must have an offset, or `Z`. */
export function fromIsoTime(time: string): number {
  // biome-ignore lint/style/noRestrictedGlobals: this parses a given time and reads no clock.
  return Date.parse(time);
}

export function isoTimeOrNull(milliseconds?: number | null): string | null {
  return typeof milliseconds === "number" ? isoTime(milliseconds) : null;
}
