// Kept apart from the schemas, so that the page can import these without loading them.
import type { Game } from "../engine/game.ts";

/** A week. */
export const MOST_MINUTES = 10_080;
export const MOST_MATCHES = 1000;
export const MOST_SETS = 4;
/** The most that can be entered for one seat at a real table. */
export const MOST_ENTERED = { points: 99_999, buncos: 99 };
export const LONGEST_NOTE = 500;
export const MOST_DAYS_AHEAD = 366;
/** Long enough to see who won, and where one goes next. */
export const SECONDS_BETWEEN_ROUNDS = 8;
/** Shown in results in place of a removed player's name. */
export const REMOVED_NAME = "Removed player";

/** How someone came to be out of a contest that they had joined: by their own choice, or by the host's. */
export const EXITS = ["left", "taken-out"] as const;
export type Exit = (typeof EXITS)[number];

/** Whether `exit` replaces an earlier one. Being taken out stands, or a player could leave and then let themselves back. */
export const overrules = (exit: Exit, earlier?: Exit): boolean => exit !== earlier && earlier !== "taken-out";

/** The numbers that a host can choose. Every contest has each of them, as null if its format does not take it. */
export const SETTINGS = ["minutes", "chips", "maxMatches", "sets", "secondsPerMove"] as const;
export type Setting = (typeof SETTINGS)[number];

/**
 * What else a host can choose. A contest lacks any that was not given. `options` are those of its only game.
 * With `due`, it starts at once and ends then.
 */
export const DETAILS = ["options", "due", "note", "realDice"] as const;
export type Detail = (typeof DETAILS)[number];

/** What the page and the server both know of a contest's format. */
export interface FormatTerms {
  id: string;
  /** The format's name in error messages. */
  name: string;
  /** The settings that it takes, each with its default. Null means no limit. */
  defaults: Partial<Record<Setting, number | null>>;
  details?: readonly Detail[];
  /** What a host cannot leave out. */
  required?: readonly (Setting | Detail)[];
  /** It takes 0 for `secondsPerMove`. Strangers share the tables of other formats, and must not hold each other up. */
  countdownCanBeOff?: true;
  /** Everyone plays the same game, with the same options. */
  hasOneGame?: true;
  /**
   * Each person plays alone or against the house, and their results are for them and the host. So its contests and
   * matches are `private`: they stay off the boards, the big screen and the season.
   */
  isPrivate?: true;
  /** The ids of the games that it can be played with, given those that the room offers. */
  gameChoices(offered: readonly Pick<Game, "id" | "forChips" | "minSeats" | "maxSeats">[]): string[];
}
