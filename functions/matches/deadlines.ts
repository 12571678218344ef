// The server applies a deadline only when something reads the match. These are the reads that do so.

import { GameFault } from "../../shared/engine/fault.ts";
import { catchUp, dueAt } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { cancel, gameOf, isOpen, playersIn } from "../../shared/matches/match.ts";
import { withRoomPause } from "../../shared/matches/pausing.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Key } from "../core/keys.ts";
import { keyRefused } from "../core/keys.ts";
import { describeFailure, matchTagOf } from "../core/log.ts";
import type { Services } from "../core/services.ts";
import { authenticate, holdsKey } from "../players/auth.ts";
import { findPlayer } from "../players/store.ts";
import { findRoom } from "../rooms/store.ts";
import { saveMatch } from "./save-match.ts";
import { findMatch } from "./store.ts";

/** A game that fails spoils only its own match. That is cancelled, which moves no chips and frees its players. */
export function cancelForFault(services: Services, match: Match, fault: GameFault): Promise<Match> {
  services.log({ level: "ERROR", message: "game failed", matchTag: matchTagOf(match.id), ...describeFailure(fault) });
  return saveMatch(services, match, cancel(match, services.now(), "fault"));
}

/** The room is worth a read only if a deadline is due or the match is paused, so an ordinary move makes none. */
async function roomIfItMatters({ store }: Services, match: Match, now: number): Promise<Room | undefined> {
  if (isOpen(match) && (match.paused || dueAt(match) <= now)) return findRoom(store, roomOf(match));
}

/**
 * Applies the room's pause, the deadlines that have passed, and then `change`, and saves the result.
 * `knownRoom` is the match's room, if the request has read that since the match.
 */
export async function changeMatch(
  services: Services,
  stored: Match,
  change: (match: Match) => Match = (match) => match,
  knownRoom?: Room,
): Promise<Match> {
  const now = services.now();
  const room = knownRoom ?? (await roomIfItMatters(services, stored, now));
  const timed = room ? withRoomPause(room, stored) : stored;
  try {
    return await saveMatch(services, stored, change(catchUp(gameOf(services.games, stored), timed, now)));
  } catch (error) {
    if (error instanceof GameFault) return cancelForFault(services, stored, error);
    throw error;
  }
}

/** Reads a match, with any deadline that has passed applied and saved. */
export async function currentMatch(services: Services, id: string): Promise<Match | undefined> {
  const stored = await findMatch(services.store, id);
  return stored && changeMatch(services, stored);
}

/** The player, after any deadline that has passed in their open match is applied. */
export async function withDeadlinesApplied(services: Services, player: Player): Promise<Player | undefined> {
  const match = player.matchId && (await currentMatch(services, player.matchId));
  return match && !playersIn(match).includes(player.id) ? findPlayer(services.store, player.id) : player;
}

/** Like `authenticate`, but it applies the deadlines of the player's open match. */
export async function currentPlayer(services: Services, key: Key): Promise<Player> {
  const player = await withDeadlinesApplied(services, await authenticate(services, key));
  if (!holdsKey(player, key)) throw keyRefused();
  return player;
}
