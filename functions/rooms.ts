import { Refusal } from "../shared/core/refusal.ts";
import type { Player } from "../shared/players/player.ts";
import { playerIdIn, type Room } from "../shared/rooms/room.ts";
import { MAIN_ROOM } from "../shared/rooms/terms.ts";
import type { Hall } from "./hall.ts";

// Finding a room, and what is in one.

export function roomNotFound(): Refusal {
  return new Refusal("room_not_found", "There is no such room. Check the link or the code, or ask the host.");
}

export const matchNotFound = (): Refusal => new Refusal("match_not_found", "There is no such match. Check the link.");

export const contestNotFound = (): Refusal =>
  new Refusal("contest_not_found", "There is no such contest. Check the link.");

export async function roomWithId({ store }: Pick<Hall, "store">, id: string): Promise<Room> {
  const room = await store.rooms.get(id);
  if (!room || room.deleting) throw roomNotFound();
  return room;
}

export async function playerNamed({ store }: Pick<Hall, "store">, name: string, roomId = MAIN_ROOM): Promise<Player> {
  const player = await store.player(playerIdIn(roomId, name));
  if (!player) throw new Refusal("player_not_found", "No player has that name. Check the spelling.");
  return player;
}
