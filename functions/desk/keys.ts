import { withoutFollowers } from "../../shared/core/followers.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { changeSeat } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import { makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import type { Inspection } from "../matches/inspect.ts";
import { inspectMatch } from "../matches/inspect.ts";
import { matchWrites } from "../matches/store.ts";
import { findPlayer, playerWrites, updateOf } from "../players/store.ts";
import { deleteCode } from "../rooms/codes.ts";
import { dismissPlayer } from "../sockets/following.ts";
import { retryConflicts } from "../store/retry.ts";

const NO_MATCH: Inspection = { exists: false, isSound: true };

export interface NewKey {
  player: Player;
  token: string;
  /** The player's open match, if it is damaged and so could not be dealt with. */
  damagedMatchId?: string;
}

/**
 * Gives a player a new key: that of the card with this `code`, or else a random one.
 * The same write stops their old key and card, and updates the key's hash in their open match.
 */
export function replaceKey(
  services: Services,
  id: string,
  change: Pick<Player, "code" | "removing"> = {},
): Promise<NewKey> {
  return retryConflicts(services.store, async () => {
    const player = await findPlayer(services.store, id);
    if (!player) throw new Refusal("player_not_found", "That player has been removed.");
    return replaceKeyOf(services, player, change);
  });
}

/** One attempt of `replaceKey`. Throws `Conflict` if the player has changed since they were read. */
export async function replaceKeyOf(
  services: Services,
  before: Player,
  change: Pick<Player, "code" | "removing">,
  requestId?: string,
): Promise<NewKey> {
  const { id } = before;
  const { token, hash: keyHash } = makeKey(id, change.code ?? randomHex(services, 32));
  const { match, isSound } = before.matchId ? await inspectMatch(services, before.matchId) : NO_MATCH;
  const seated = match && { before: match, after: changeSeat(match, id, { player: { id, keyHash } }) };
  const update = updateOf(before, { keyHash, audience: withoutFollowers(before), code: undefined, ...change });
  const { store } = services;
  await store.write([...(seated ? matchWrites(store, seated) : []), ...playerWrites({ ...update, requestId })]);
  await deleteCode(store, before.code);
  await dismissPlayer(services, before);
  return { player: update.after, token, damagedMatchId: isSound ? undefined : (before.matchId as string) };
}
