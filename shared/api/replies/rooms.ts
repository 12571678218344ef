import * as z from "zod/mini";
import type { Catalogue } from "../../engine/catalogue.ts";
import { houseRulesSchema } from "../../rooms/house-rules.ts";
import { gamesIn, type Room, roomScreenKeyOf } from "../../rooms/room.ts";
import { MAIN_ROOM } from "../../rooms/terms.ts";
import { boolean, maybeString, string } from "./fields.ts";
import { playerReply } from "./players.ts";

export const roomReply = z.object({
  id: string,
  title: string,
  open: boolean,
  paused: boolean,
  rules: z.object({ ...houseRulesSchema.shape, games: z.array(string), timeZone: maybeString }),
  code: z.optional(maybeString),
  screenKey: z.optional(string),
  deleting: z.optional(boolean),
});

/** A player as their host sees them. `code` is their card's. */
export const memberReply = z.extend(playerReply, { playing: boolean, code: z.optional(string) });

export type RoomReply = z.infer<typeof roomReply>;
export type MemberReply = z.infer<typeof memberReply>;

/** The hall's settings. The main hall takes its title and join code from them. */
interface Settings {
  games: Catalogue;
  title: string;
  joinCode: string | undefined;
}

export function joinCodeOf({ joinCode }: Settings, room: Room): string | null {
  return room.id === MAIN_ROOM ? (joinCode ?? null) : room.code;
}

export function showRoom(hall: Settings, room: Room): RoomReply {
  const games = gamesIn(room, hall.games).map(({ id }) => id);
  const rules = { ...room.rules, games, timeZone: room.rules.timeZone ?? null };
  return { id: room.id, title: room.title ?? hall.title, open: room.open, paused: room.paused ?? false, rules };
}

export function showRoomToHost(hall: Settings, room: Room): RoomReply {
  return {
    ...showRoom(hall, room),
    code: joinCodeOf(hall, room),
    screenKey: roomScreenKeyOf(room),
    deleting: room.deleting,
  };
}
