// The settings of a new contest: where they start from, and how they are sent.

import solvers from "built:solvers";
import type { ContestSummaryReply } from "../../../../shared/api/replies/contests.ts";
import { takesBets } from "../../../../shared/contests/takes-bets.ts";
import { dayIn, momentIn } from "../../../../shared/core/time-zones.ts";
import { DAY, isoTime } from "../../../../shared/core/times.ts";
import { call } from "../../../client/api.ts";
import { serverNow } from "../../../client/clock.ts";
import { newSecret } from "../../../state/accounts.ts";
import { hallGames } from "../../../state/listings.ts";
import type { ContestSettings, PageFormat } from "../../contests/format.ts";
import { allFormats, formatOf } from "../../contests/format.ts";
import type { Hosted } from "../hosting.ts";
import { timeZoneOf } from "../time-zone.tsx";

export const formatsFor = ({ room }: Hosted): PageFormat[] =>
  allFormats().filter(({ terms }) => room.rules.betting || !takesBets(terms));

export const gamesFor = ({ room }: Hosted, { terms }: PageFormat): string[] =>
  terms.gameChoices(hallGames.value.filter(({ id }) => room.rules.games.includes(id)));

export function defaultSettings(hosted: Hosted, format: PageFormat): Omit<ContestSettings, "title" | "practice"> {
  const { id, defaults, hasOneGame, isPrivate } = format.terms;
  const offered = gamesFor(hosted, format);
  // An assignment is set for its report, which can judge choices only in a game that has a coach.
  const coached = isPrivate && offered.find((game) => solvers.has(game));
  const games = coached ? [coached] : offered.slice(0, hasOneGame ? 1 : undefined);
  const due = `${dayIn(timeZoneOf(hosted.room), serverNow() + 7 * DAY)}T18:00`;
  return { ...defaults, format: id, games, due, realDice: undefined };
}

export function defaultTitle({ label, terms, rounds }: PageFormat): string {
  const today = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  // A race's label, such as "Most wins", is no noun.
  return `${terms.isPrivate || rounds ? label : "Contest"} of ${today}`;
}

/** An earlier contest's settings, with a new due time. If the room has dropped its games, it takes the usual ones. */
export function settingsLike(hosted: Hosted, earlier: ContestSummaryReply): ContestSettings {
  const format = formatOf(earlier);
  const usual = defaultSettings(hosted, format);
  const isOffered = earlier.games.every((id) => gamesFor(hosted, format).includes(id));
  return { ...earlier, practice: false, due: usual.due, ...(!isOffered && { games: usual.games, options: undefined }) };
}

/** Real tables have no countdown, and the hall does not run their game. */
const NOT_WITH_REAL_DICE = ["secondsPerMove", "options"];

/** Whether a contest with these settings has a use for one of them. */
export function takes(settings: ContestSettings, field: string): boolean {
  const { defaults, details = [] } = formatOf(settings).terms;
  if (settings.realDice && NOT_WITH_REAL_DICE.includes(field)) return false;
  return [...Object.keys(defaults), ...details].includes(field);
}

/** Creates a contest and returns its id. It leaves out settings that the format lacks, and games that the room lacks. */
export async function announce(hosted: Hosted, settings: ContestSettings, requestId = newSecret()): Promise<string> {
  const { title, format, practice } = settings;
  const games = gamesFor(hosted, formatOf(settings)).filter((id) => settings.games.includes(id));
  if (!games.length) throw new Error("A contest needs at least one game that this room offers.");
  const due = settings.due && isoTime(momentIn(timeZoneOf(hosted.room), settings.due));
  const taken = Object.entries({ ...settings, due }).filter(([field]) => takes(settings, field));
  const body = { ...Object.fromEntries(taken), title, format, games, practice, requestId };
  return (await call("POST /api/rooms/{id}/contests", { id: hosted.room.id, token: hosted.token, body })).id;
}
