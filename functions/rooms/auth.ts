import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { HostKey } from "../core/keys.ts";
import type { Reader } from "../http/request.ts";
import type { Store } from "../store/store.ts";
import { findRoom } from "./store.ts";

/** Gives the room that a host's key belongs to, or refuses the key. The owner's belongs to the main hall. */
export async function authenticateHost(store: Store, key: HostKey): Promise<Room> {
  const room = await findRoom(store, key.roomId);
  if (room?.hostKeyHash === key.hash) return room;
  throw new Refusal("unauthorized", "This host's key does not work. It may have been replaced: ask the hall's owner.");
}

/** Refuses the host of another room. The owner hosts them all. */
export function refuseOtherHost(keysRoom: Room, roomId: string): void {
  if (keysRoom.id !== roomId && keysRoom.id !== MAIN_ROOM)
    throw new Refusal("not_host", "This key is for another room.");
}

export async function isHostOf(store: Store, key: HostKey, room: Room): Promise<boolean> {
  if (key.roomId === room.id) return room.hostKeyHash === key.hash;
  return key.roomId === MAIN_ROOM && (await findRoom(store, MAIN_ROOM))?.hostKeyHash === key.hash;
}

/** Anyone is let into a public room, so a big screen whose link was stopped has to be refused separately. */
export function refuseStoppedScreenLink(screenKey: string | undefined, reader: Reader): void {
  if (screenKey !== undefined && reader.kind !== "screen")
    throw new Refusal("unauthorized", "This big-screen link does not work. Ask the host for a new one.");
}
