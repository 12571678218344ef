import type { Player } from "../../shared/players/player.ts";
import type { Hall } from "../hall.ts";
import { type Key, keyRefused, makeKey } from "../keys.ts";

/** Someone who registered before they were given a card has two keys: their own, and the card's. */
export function holdsKey(player: Player | undefined, { hash }: Key): player is Player {
  if (!player) return false;
  return player.keyHash === hash || (player.code !== undefined && makeKey(player.id, player.code).hash === hash);
}

export async function authenticate({ store }: Pick<Hall, "store">, key: Key): Promise<Player> {
  const player = await store.player(key.playerId);
  if (!holdsKey(player, key)) throw keyRefused();
  return player;
}
