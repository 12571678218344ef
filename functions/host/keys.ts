import { withoutFollowers } from "../../shared/core/followers.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Match, Seat } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import { type Hall, randomHex } from "../hall.ts";
import { makeKey } from "../keys.ts";
import { changePlayer } from "../ledger.ts";
import { type Inspection, inspectMatch } from "../owner/void.ts";
import { dismissPlayer } from "../push/dismiss.ts";

const NO_MATCH: Inspection = { exists: false, isSound: true };

export function reseat(match: Match, playerId: string, change: Partial<Seat>): Match {
  const seats = match.seats.map((seat) =>
    (seat.player?.id ?? seat.keptFor) === playerId ? { ...seat, ...change } : seat,
  );
  return { ...match, version: match.version + 1, seats };
}

export interface NewKey {
  player: Player;
  token: string;
  /** The player's open match, if it is damaged and so could not be dealt with. */
  damagedMatchId?: string;
}

/**
 * Gives a player a new key: that of the card with this `code`, or else a random one.
 * Their old key and card stop in the same write, in their open match too.
 */
export function replaceKey(hall: Hall, id: string, change: Pick<Player, "code" | "removing"> = {}): Promise<NewKey> {
  return hall.store.retrying(async () => {
    const player = await hall.store.player(id);
    if (!player) throw new Refusal("player_not_found", "That player has been removed.");
    return replaceKeyOf(hall, player, change);
  });
}

/** One attempt at that, which holds only if the player is still as they were read. */
export async function replaceKeyOf(
  hall: Hall,
  before: Player,
  change: Pick<Player, "code" | "removing">,
  requestId?: string,
): Promise<NewKey> {
  const { id } = before;
  const { token, hash: keyHash } = makeKey(id, change.code ?? randomHex(hall, 32));
  const { match, isSound } = before.matchId ? await inspectMatch(hall, before.matchId) : NO_MATCH;
  const seated = match && { before: match, after: reseat(match, id, { player: { id, keyHash } }) };
  const update = changePlayer(before, { keyHash, audience: withoutFollowers(before), code: undefined, ...change });
  await hall.store.save([{ ...update, requestId }], seated);
  await hall.store.rooms.deleteCode(before.code);
  await dismissPlayer(hall, before);
  return { player: update.after, token, damagedMatchId: isSound ? undefined : (before.matchId as string) };
}
