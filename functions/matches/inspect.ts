// Whether a stored match is damaged.

import { isDeepStrictEqual } from "node:util";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { replay } from "../../shared/engine/dealer.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, matchSchema } from "../../shared/matches/match.ts";
import type { Services } from "../core/services.ts";
import { Damaged } from "../store/item.ts";
import { Conflict, Unavailable } from "../store/retry.ts";
import { findMatch } from "./store.ts";

/** There is no `match` if its item is missing, unreadable or malformed. */
export interface Inspection {
  exists: boolean;
  match?: Match;
  isSound: boolean;
}

/** Storing drops a field that is undefined, and the sign of a zero. */
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** A match whose rules this hall lacks cannot be replayed, and passes. */
export function replaysCorrectly(games: Catalogue, match: Match): boolean {
  if (!match.play) return match.status === "waiting" || match.status === "cancelled";
  const game = gameOf(games, match);
  if (!game) return true;
  try {
    return (
      isDeepStrictEqual(asStored(replay(game, match).play), match.play) &&
      match.status === (match.play.turn === null ? "finished" : "playing")
    );
  } catch {
    return false;
  }
}

export async function inspectMatch({ store, games }: Services, id: string): Promise<Inspection> {
  try {
    const match = await findMatch(store, id);
    if (!match || !matchSchema.safeParse(match).success) return { exists: !!match, isSound: false };
    return { exists: true, match, isSound: replaysCorrectly(games, match) };
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    return { exists: true, isSound: false };
  }
}

/** Gives undefined if `work` fails because this match is damaged. The sweeper and the audit report such a match. */
export async function unlessDamaged<Result>(
  services: Services,
  id: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Conflict || error instanceof Unavailable) throw error;
    const { exists, isSound } = await inspectMatch(services, id);
    if (isSound || !exists) throw error;
  }
}
