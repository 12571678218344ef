import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { isRoomId, newRoom } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, usualRules } from "../../shared/rooms/terms.ts";
import type { Item, ItemKey } from "../store/item.ts";
import { dataOf, itemWith } from "../store/item.ts";
import type { Store, Write } from "../store/store.ts";
import { codeItem, deleteCode } from "./codes.ts";

const ROOMS_PARTITION = "rooms";

const roomKey = (id: string): ItemKey => ({ pk: ROOMS_PARTITION, sk: `room#${id}` });

export const roomItem = (room: Room): Item => ({ ...itemWith(roomKey(room.id), room), version: room.version });

const GAMES_OF_FORMAT_2 = [
  "odd-or-even",
  "maxi",
  "bunco",
  "monster-trials",
  "battle-simulator",
  "treasure-hunt",
  "damage-duel",
  "pig",
];

/**
 * A room takes the default of any rule that is newer than it. So one of format 2, which had no `membersOnly`, is private.
 * If it listed every game that was then built in, it gets the newer ones too.
 */
export function upgradeRoom(room: Room): Room {
  // A malformed room is left as it is, for the audit to report.
  if (!room?.rules) return room;
  const usual = usualRules(room.id);
  const { betting = usual.betting, showBoards = usual.showBoards, membersOnly } = room.rules;
  const rules = { ...room.rules, betting, showBoards };
  if (membersOnly !== undefined) return { ...room, rules };
  const listed = room.rules.games;
  const hadAll = Array.isArray(listed) && GAMES_OF_FORMAT_2.every((id) => listed.includes(id));
  const games = hadAll ? [...new Set([...listed, "yacht", "liars-dice"])] : listed;
  return { ...room, rules: { ...rules, games, membersOnly: usual.membersOnly } };
}

/** A write's condition that the room is still as it was read, and so is not being deleted. The main hall never is. */
export function roomUnchanged(room: Room): Write | undefined {
  return room.id === MAIN_ROOM ? undefined : { item: roomItem(room), seen: room.version };
}

export function roomNotFound(): Refusal {
  return new Refusal("room_not_found", "There is no such room. Check the link or the code, or ask the host.");
}

/** The main hall always exists. Until it is first stored, its version is 0. */
export async function findRoom(store: Store, id: string): Promise<Room | undefined> {
  const item = isRoomId(id) ? await store.get(roomKey(id)) : undefined;
  if (item) return upgradeRoom(dataOf(item));
  return id === MAIN_ROOM ? newRoom(MAIN_ROOM, 0) : undefined;
}

/** Refuses a room that is missing or is being deleted. */
export async function requireRoom(store: Store, id: string): Promise<Room> {
  const room = await findRoom(store, id);
  if (!room || room.deleting) throw roomNotFound();
  return room;
}

export async function storedRooms(store: Store): Promise<Room[]> {
  return (await store.query({ partition: ROOMS_PARTITION })).map((item) => upgradeRoom(dataOf(item)));
}

/** Gives the room as it now is. Throws `Conflict` if it has changed, or if its new code is in use. */
export async function saveRoom(store: Store, before: Room, change: Partial<Room>): Promise<Room> {
  const after = { ...before, ...change, version: before.version + 1 };
  const newCode = change.code ? [{ item: codeItem(change.code, { room: after.id }), seen: null }] : [];
  await store.write([{ item: roomItem(after), seen: before.version || null }, ...newCode]);
  if (change.code) await deleteCode(store, before.code);
  return after;
}

/** The last step of a deletion, once all that was in the room has gone. */
export async function eraseRoom(store: Store, id: string): Promise<void> {
  await deleteCode(store, (await findRoom(store, id))?.code);
  await store.erase(roomKey(id));
}
