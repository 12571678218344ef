import type { Player } from "../../shared/players/player.ts";
import type { Key } from "../core/keys.ts";
import { keyRefused, makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { findPlayer } from "./store.ts";

/** Someone who registered before they were given a card has two keys: their own, and the card's. */
export function holdsKey(player: Player | undefined, { hash }: Key): player is Player {
  if (!player) return false;
  return player.keyHash === hash || (player.code !== undefined && makeKey(player.id, player.code).hash === hash);
}

/** Gives the player whose key this is, or refuses the key. */
export async function authenticate({ store }: Services, key: Key): Promise<Player> {
  const player = await findPlayer(store, key.playerId);
  if (!holdsKey(player, key)) throw keyRefused();
  return player;
}
