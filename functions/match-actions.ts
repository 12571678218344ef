import { type MatchReply, showMatch } from "../shared/api/replies/matches.ts";
import { Refusal } from "../shared/core/refusal.ts";
import { isId } from "../shared/core/stored-fields.ts";
import { GameFault } from "../shared/engine/fault.ts";
import { type Game, rulesVersionOf } from "../shared/engine/game.ts";
import { isOpen, type Match, type Report, reportOf, reportWithoutEvents } from "../shared/matches/match.ts";
import { nudge } from "./contests/progress.ts";
import type { Hall } from "./hall.ts";
import { type Along, cancelForFault, changeMatch, gameOf, saveMatch } from "./ledger.ts";
import { Conflict, Unavailable } from "./store/retry.ts";

// The steps that every route on a match shares: find it, act on it, save it, show it.

/** The end of a table at a Bunco night may ring the bell, or end the round. */
async function tellParty(hall: Hall, match: Match): Promise<void> {
  if (match.party && match.contest && !isOpen(match)) await nudge(hall, match.contest);
}

/** A match that has just been read, with any deadline that has passed applied and saved. */
export async function caughtUp(hall: Hall, stored: Match): Promise<Match> {
  const match = await changeMatch(hall, stored, (current) => current);
  await tellParty(hall, match);
  return match;
}

export async function lookUpMatch(hall: Hall, id: string): Promise<Match | undefined> {
  const stored = isId(id) ? await hall.store.match(id) : undefined;
  return stored && caughtUp(hall, stored);
}

/** The rules of a match, for an action that cannot do without them. */
export function neededGame(hall: Hall, match: Match): Game {
  const game = gameOf(hall, match);
  if (game) return game;
  const latest = hall.games.latest(match.game);
  // During a deploy, another function may have newer rules already.
  if (latest && rulesVersionOf(latest) < match.rules) {
    throw new Unavailable(`A match has rules ${match.rules} of ${latest.id}, which this hall lacks. Update it.`);
  }
  throw new Refusal("unknown_game", "This hall no longer has the rules of this match. Leaving it costs nothing.");
}

/**
 * Saves what `act` makes of a match, or of none, and shows it.
 * The reply is made first, so that a state which its game cannot show is never saved.
 */
export async function actOnMatch(
  hall: Hall,
  before: Match | null,
  act: () => Report,
  along?: Along,
): Promise<MatchReply> {
  try {
    const report = act();
    const reply = showMatch(gameOf(hall, report.match), report);
    await saveMatch(hall, before, report.match, { ...along, reply });
    if (report.match !== before) await tellParty(hall, report.match);
    return reply;
  } catch (error) {
    if (!(error instanceof GameFault) || !before || !isOpen(before)) throw error;
    await cancelForFault(hall, before, error);
    throw new Conflict("The match is now cancelled, and the request is answered as for any cancelled match.");
  }
}

/** A match with its story from `after` on. */
export function readMatch(hall: Hall, match: Match, after: number): Promise<MatchReply> {
  const game = gameOf(hall, match);
  return actOnMatch(hall, match, () => (game ? reportOf(game, match, after) : reportWithoutEvents(match)));
}
