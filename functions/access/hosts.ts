import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { Hall } from "../hall.ts";
import type { HostKey } from "../keys.ts";

type Needs = Pick<Hall, "store">;

/** The room whose key this is. The owner's is the main hall's. */
export async function roomOfKey({ store }: Needs, key: HostKey): Promise<Room> {
  const room = await store.rooms.get(key.roomId);
  if (room?.hostKeyHash === key.hash) return room;
  throw new Refusal("unauthorized", "This host's key does not work. It may have been replaced: ask the hall's owner.");
}

/** Refuses a key that does not host the room. The owner's hosts them all. */
export function checkHosts(keysRoom: Room, roomId: string): void {
  if (keysRoom.id !== roomId && keysRoom.id !== MAIN_ROOM)
    throw new Refusal("not_host", "This key is for another room.");
}

/** Whether the key hosts the room. One that does not work is no error here. */
export async function hosts({ store }: Needs, key: HostKey, room: Room): Promise<boolean> {
  if (key.roomId === room.id) return room.hostKeyHash === key.hash;
  return key.roomId === MAIN_ROOM && (await store.rooms.get(MAIN_ROOM))?.hostKeyHash === key.hash;
}
