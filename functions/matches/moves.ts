// A move is the commonest request, so it reads no player, and often not even the match.

import { Refusal } from "../../shared/core/refusal.ts";
import { dueAt } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { playersIn, seatOf } from "../../shared/matches/match.ts";
import { makeMove } from "../../shared/matches/turns.ts";
import type { Key } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { authenticate } from "../players/auth.ts";
import { actOnMatch, lookUpMatch, requireGame } from "./actions.ts";
import type { ShownMatch } from "./shown-match.ts";
import { matchNotFound } from "./store.ts";

type SentMove = { version: number; move: unknown };

/** When a key is replaced, only the player's open seat gets the new hash, so no other seat can vouch for a key. */
function seatHoldsKey(match: Match, { playerId, hash }: Key): boolean {
  return playersIn(match).includes(playerId) && match.seats[seatOf(match, playerId)]?.player?.keyHash === hash;
}

function move(services: Services, match: Match, key: Key, sent: SentMove): Promise<ShownMatch> {
  return actOnMatch(services, match, () =>
    makeMove(requireGame(services, match), match, key.playerId, sent, services.now()),
  );
}

/**
 * Tries a move on the remembered match, which saves a read. That may be stale, so it can only lead to a write that the
 * database then confirms. Any refusal gives undefined, and the caller then reads the match.
 */
async function moveFromMemory(
  services: Services,
  id: string,
  key: Key,
  sent: SentMove,
): Promise<ShownMatch | undefined> {
  const match = services.remembered.get(id);
  if (match?.version !== sent.version || !seatHoldsKey(match, key)) return undefined;
  if (match.paused || dueAt(match) <= services.now()) return undefined;
  try {
    return await move(services, match, key, sent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export async function takeMove(services: Services, id: string, key: Key, sent: SentMove): Promise<ShownMatch> {
  const made = await moveFromMemory(services, id, key, sent);
  if (made) return made;

  const match = await lookUpMatch(services, id);
  if (!match || !seatHoldsKey(match, key)) await authenticate(services, key);
  if (!match) throw matchNotFound();
  return move(services, match, key, sent);
}
