import { createHash } from "node:crypto";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { dataOf, FORMAT as format, type Item, type ItemKey } from "./item.ts";
import type { Write } from "./port.ts";
import { upgradeRoom } from "./upgrade.ts";

export const ROOMS_PARTITION = "rooms";

/**
 * Each of a room's matches is on one of these in the index `boards`, so that a room finds its own without a scan.
 * The "@" keeps them apart from any game's board.
 */
export const SHELVES = ["@lobby", "@cancelled", "@other"] as const;

/** A key that only its code opens: once, and before `until`. */
export interface SealedKey {
  sealedKey: string;
  until: number;
}

export type CodeTarget = { room: string } | { player: string } | SealedKey;

export const membersPartition = (roomId: string): string => `members#${roomId}`;
export const roomKey = (id: string): ItemKey => ({ pk: ROOMS_PARTITION, sk: `room#${id}` });
export const memberKey = (roomId: string, id: string): ItemKey => ({
  pk: membersPartition(roomId),
  sk: `member#${id}`,
});

/** Hashed, so that what someone typed is in no key. */
export function codeKey(code: string): ItemKey {
  return { pk: `code#${createHash("sha256").update(`find ${code}`).digest("hex")}`, sk: "code" };
}

export function roomItem(room: Room): Item {
  return { ...roomKey(room.id), format, version: room.version, data: JSON.stringify(room) };
}

/** A write's condition that the room is still as it was read, and so is not being deleted. The main hall never is. */
export function stillStanding(room: Room): Write | undefined {
  return room.id === MAIN_ROOM ? undefined : { item: roomItem(room), seen: room.version };
}

export const roomFrom = (item: Item): Room => upgradeRoom(dataOf(item));

export function codeItem(code: string, target: CodeTarget): Item {
  return { ...codeKey(code), format, data: JSON.stringify(target) };
}

/** The items that lead to a player: from their room, and from their card. Only those that `before` lacks. */
export function pointersTo({ id, name, room, code }: Player, before?: Player | null): Item[] {
  const pointers: Item[] = [];
  if (room && !before) pointers.push({ ...memberKey(room, id), format, data: JSON.stringify({ id, name }) });
  if (code && code !== before?.code) pointers.push(codeItem(code, { player: id }));
  return pointers;
}
