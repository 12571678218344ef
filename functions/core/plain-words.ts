// A refusal's message names the request's field, for the author of a program. A page shows these words instead.

import type { Refusal, RefusalCode } from "../../shared/core/refusal.ts";

/** What the forms call the fields that people type into. */
const SUBJECTS: Record<string, string> = {
  title: "The title",
  minutes: "The number of minutes",
  chips: "The purse",
  maxMatches: "The number of matches for each player",
  sets: "The number of sets",
  secondsPerMove: "The countdown",
  seats: "The number of seats",
  give: "The gift",
  strength: "The strength",
  weapon: "The weapon",
  protection: "The protection",
  "rules.startingChips": "The number of starting chips",
  "rules.maxBid": "The largest bid",
  "rules.topUp": "The daily top-up",
  "rules.timeZone": "The time zone",
};

const NO_SUCH_GAME = "That game is not on offer here. Choose another.";
const CHOOSE_GAMES = "Choose at least one game, of those on offer here.";

/** For fields that people choose, or get in a link. The hall's own message would list ids. */
const SENTENCES: Record<string, string> = {
  game: NO_SUCH_GAME,
  games: CHOOSE_GAMES,
  "rules.games": CHOOSE_GAMES,
  board: "There is no such leaderboard. Check the link.",
  cursor: "This link leads to no page of the list. Go back to its top.",
  options: "The game does not take these settings. Change them, and try again.",
  move: "That move is not possible now.",
  names: "The list has too many names. Add it in parts.",
};

const PAGE_AT_FAULT = "The hall did not understand that. Reload the page, and try again.";

const BY_CODE: Partial<Record<RefusalCode, string>> = {
  not_found: PAGE_AT_FAULT,
  too_large: "That is too long. Shorten it, and try again.",
  stale_version: "The match has moved on. Look at it again.",
};

/** Undefined if the refusal's own message suits a person. */
export function inPlainWords({ code, message }: Refusal): string | undefined {
  if (code !== "invalid_request" && code !== "invalid_move") return BY_CODE[code];
  if (/^The (body|query) /.test(message)) return PAGE_AT_FAULT;
  const [, field, fault = ""] = /^(?:A game in |Send one of )?"([\w.]+)"(.*)/s.exec(message) ?? [];
  if (!field) return undefined;
  // A fault that speaks of quotes, or quotes another field, is the page's and not its user's.
  if (SUBJECTS[field] && !/"|quotes|format/.test(fault)) return SUBJECTS[field] + fault;
  return SENTENCES[field] ?? SENTENCES[field.split(".")[0] as string] ?? PAGE_AT_FAULT;
}
