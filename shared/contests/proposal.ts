// Checks what a host has chosen for a new contest against its format.

import { parse, Refusal } from "../core/refusal.ts";
import { momentIn } from "../core/time-zones.ts";
import { DAY, fromIsoTime } from "../core/times.ts";
import type { Game } from "../engine/game.ts";
import { word } from "../engine/input.ts";
import { readOptions } from "../matches/opening.ts";
import type { Contest } from "./contest.ts";
import { DETAILS, type Detail, type FormatTerms, MOST_DAYS_AHEAD, SETTINGS, type Setting } from "./terms.ts";

export interface ContestProposal extends Partial<Record<Setting, number | null>> {
  games?: string[];
  options?: unknown;
  /** ISO 8601. */
  due?: string | null;
  note?: string | null;
  realDice?: boolean | null;
}

/** Where and when a contest is proposed. */
interface Occasion {
  /** The room's games. */
  offered: readonly Game[];
  timeZone: string;
  now: number;
}

const invalid = (detail: string): Refusal => new Refusal("invalid_request", detail);

function checkFields(format: FormatTerms, proposal: ContestProposal): void {
  const { id, defaults, details = [], required = [] } = format;
  const isGiven = (field: Setting | Detail): boolean => (proposal[field] ?? false) !== false;
  const taken = [...Object.keys(defaults), ...details];
  const unwanted = [...SETTINGS, ...DETAILS].find((field) => isGiven(field) && !taken.includes(field));
  if (unwanted) throw invalid(`"${unwanted}" does not go with the format ${id}. Leave it out.`);
  const missing = required.find((field) => !isGiven(field));
  if (missing) throw invalid(`"${missing}" is missing. The format ${id} needs it.`);
  if (proposal.secondsPerMove === 0 && !format.countdownCanBeOff)
    throw invalid('"secondsPerMove" is too small. Give a whole number from 5 to 600.');
}

function readGames(
  { id, gameChoices, hasOneGame }: FormatTerms,
  { games: typed, options = null }: ContestProposal,
  offered: readonly Game[],
): Pick<Contest, "games" | "options"> {
  const choices = gameChoices(offered);
  if (!choices.length) throw invalid("This room offers no game that fits that format.");
  const chosen = typed?.map((game) => parse(word(choices), game, "invalid_request", 'A game in "games"'));
  const games = [...new Set(chosen ?? choices)];
  if (options === null && !hasOneGame) return { games };
  const game = games.length === 1 && offered.find((each) => each.id === games[0]);
  if (game) return { games, options: readOptions(game, options) };
  throw invalid(
    `${hasOneGame ? `The format ${id} takes` : '"options" go with'} one game. Give exactly one in "games".`,
  );
}

/** A time with no offset is on the room's clock, and a day with no time means its last minute. */
function readDue(typed: string, { timeZone, now }: Occasion): number {
  const time = typed.includes("T") ? typed : `${typed}T23:59`;
  const due = /T.*[Z+-]/.test(time) ? fromIsoTime(time) : momentIn(timeZone, time);
  if (due <= now) throw invalid('"due" has passed. Give a time in the future.');
  if (due > now + MOST_DAYS_AHEAD * DAY) throw invalid('"due" is too far off. Give a time within a year.');
  return due;
}

/** Gives the contest's settings, with the format's defaults filled in. */
export function readSettings(
  format: FormatTerms,
  proposal: ContestProposal,
  occasion: Occasion,
): Pick<Contest, "format" | "games" | "private" | Setting | Detail> {
  checkFields(format, proposal);
  const { due, note, realDice } = proposal;
  const chosen = (setting: Setting): number | null => proposal[setting] ?? format.defaults[setting] ?? null;
  return {
    format: format.id,
    ...readGames(format, proposal, occasion.offered),
    minutes: chosen("minutes"),
    chips: chosen("chips"),
    // Here null is a choice: no limit.
    maxMatches: proposal.maxMatches === null ? null : chosen("maxMatches"),
    sets: chosen("sets"),
    secondsPerMove: realDice ? null : chosen("secondsPerMove"),
    ...(due && { due: readDue(due, occasion) }),
    ...(note && { note }),
    ...(realDice && { realDice }),
    ...(format.isPrivate && { private: true }),
  };
}
