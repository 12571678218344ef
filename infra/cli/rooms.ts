import { requireRoom, storedRooms } from "../../functions/rooms/store.ts";
import type { Store } from "../../functions/store/store.ts";
import { readCode } from "../../shared/rooms/codes.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { Flags } from "./call.ts";

/** The room that `--room` names, by its id or its join code. Without the flag, the main hall. */
export async function roomFrom(store: Store, { room: typed = MAIN_ROOM }: Flags): Promise<Room> {
  const id = typed.trim().toLowerCase();
  if (id === MAIN_ROOM) return requireRoom(store, id);
  const rooms = (await storedRooms(store)).filter((room) => room.id !== MAIN_ROOM && !room.deleting);
  const found = rooms.find((room) => room.id === id || room.code === readCode(typed));
  if (found) return found;
  const known = [`${MAIN_ROOM}  the main hall`, ...rooms.map((room) => `${room.id}  ${room.title}`)];
  throw new Error(`No room has the id or join code "${typed}". This hall has:\n  ${known.join("\n  ")}`);
}
