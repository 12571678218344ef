// The steps that every route on a match shares: find it, act on it, save it, show it.

import { Refusal } from "../../shared/core/refusal.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import type { Game } from "../../shared/engine/game.ts";
import { rulesVersionOf } from "../../shared/engine/game.ts";
import type { Match, Report } from "../../shared/matches/match.ts";
import { gameOf, isOpen, isScheduled, reportOf } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { advanceContest } from "../contests/progress.ts";
import type { Services } from "../core/services.ts";
import { Conflict, Unavailable } from "../store/retry.ts";
import { cancelForFault, changeMatch } from "./deadlines.ts";
import type { RelatedWrites } from "./save-match.ts";
import { saveMatch } from "./save-match.ts";
import { type ShownMatch, showToEach } from "./shown-match.ts";
import { findMatch } from "./store.ts";

/** The end of a scheduled match may end its round, or affect the round's other tables. */
async function advanceItsContest(services: Services, match: Match): Promise<void> {
  if (isScheduled(match) && match.contest && !isOpen(match)) await advanceContest(services, match.contest);
}

/** Applies the deadlines of a match that a request has just read, and advances its contest if that ends it. */
export async function caughtUp(services: Services, stored: Match, room?: Room): Promise<Match> {
  const match = await changeMatch(services, stored, undefined, room);
  await advanceItsContest(services, match);
  return match;
}

export async function lookUpMatch(services: Services, id: string): Promise<Match | undefined> {
  const stored = await findMatch(services.store, id);
  return stored && caughtUp(services, stored);
}

/** Gives the rules of a match, or refuses the action that needs them. */
export function requireGame({ games }: Services, match: Match): Game {
  const game = gameOf(games, match);
  if (game) return game;
  const latest = games.latest(match.game);
  // During a deploy, another function may have newer rules already.
  if (latest && rulesVersionOf(latest) < match.rules) {
    throw new Unavailable(`A match has rules ${match.rules} of ${latest.id}, which this hall lacks. Update it.`);
  }
  throw new Refusal("unknown_game", "This hall no longer has the rules of this match. Leaving it costs nothing.");
}

/**
 * Saves and shows the match that `act` gives. `before` is null for a new one.
 * The reply is made first, so that a state which its game cannot show is never saved.
 */
export async function actOnMatch(
  services: Services,
  before: Match | null,
  act: () => Report,
  related?: RelatedWrites,
): Promise<ShownMatch> {
  try {
    const report = act();
    const shown = showToEach(gameOf(services.games, report.match), report);
    await saveMatch(services, before, report.match, { ...related, shown });
    if (report.match !== before) await advanceItsContest(services, report.match);
    return shown;
  } catch (error) {
    if (!(error instanceof GameFault) || !before || !isOpen(before)) throw error;
    await cancelForFault(services, before, error);
    throw new Conflict("The match is now cancelled, and the request is answered as for any cancelled match.");
  }
}

/** Shows a match with the events whose numbers are above `after`. */
export function readMatch(services: Services, match: Match, after: number): Promise<ShownMatch> {
  return actOnMatch(services, match, () => reportOf(gameOf(services.games, match), match, after));
}
