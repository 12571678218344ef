// Finding a player by name. Most are stored under the hash of their name. One who is not, since a name was corrected,
// is found through the name's item, which `playerWrites` keeps.

import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import { nameIdOf } from "../../shared/players/player.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import type { Store } from "../store/store.ts";
import { readData } from "../store/store.ts";
import { findPlayer, nameKey } from "./store.ts";

const NOBODY = "0".repeat(32);

interface Lookup {
  holder?: Player;
  /** The player who first had the name, and still has its hash as their id. */
  firstHolder?: Player;
}

export async function lookUpName(store: Store, roomId: string, name: string): Promise<Lookup> {
  const nameId = playerIdIn(roomId, name);
  const firstHolder = await findPlayer(store, nameId);
  if (roomId === MAIN_ROOM || (firstHolder && nameIdOf(firstHolder) === nameId)) return { holder: firstHolder };
  const id = await readData<string>(store, nameKey(roomId, nameId));
  const holder = id === undefined ? undefined : await findPlayer(store, id);
  return { holder: holder && nameIdOf(holder) === nameId ? holder : undefined, firstHolder };
}

export async function findNamed(store: Store, roomId: string, name: string): Promise<Player | undefined> {
  return (await lookUpName(store, roomId, name)).holder;
}

export const nameNotFound = (): Refusal =>
  new Refusal("player_not_found", "No player has that name. Check the spelling.");

export async function playerNamed(store: Store, name: string, roomId = MAIN_ROOM): Promise<Player> {
  const player = await findNamed(store, roomId, name);
  if (!player) throw nameNotFound();
  return player;
}

/** If the name is free, it gives an id that no player has. The main hall's names are permanent, and so need no read. */
export async function idNamed(store: Store, roomId: string, name: string): Promise<string> {
  return roomId === MAIN_ROOM ? playerIdIn(roomId, name) : ((await findNamed(store, roomId, name))?.id ?? NOBODY);
}

/** The id for a newcomer who takes a free name. */
export function idForNewcomer(services: Services, roomId: string, name: string, { firstHolder }: Lookup): string {
  return firstHolder ? randomHex(services, 16) : playerIdIn(roomId, name);
}
