import * as z from "zod/mini";
import { hashedId } from "../core/hashed-id.ts";
import { Refusal } from "../core/refusal.ts";
import {
  code,
  count,
  day,
  hex,
  id,
  keyHash,
  optionalCount,
  optionalTrue,
  roomId,
  version,
} from "../core/stored-fields.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";
import { playerIdOf } from "../names/name.ts";
import { houseRulesSchema } from "./house-rules.ts";
import { MAIN_ROOM, usualRules } from "./terms.ts";

/** A group with its own players, boards and rules. The main hall is a room too, stored only once it is changed. */
export const roomSchema = z.strictObject({
  id: roomId,
  version,
  /** Null while the main hall uses the title that it was started with. */
  title: z.nullable(z.string()),
  open: z.boolean(),
  rules: houseRulesSchema,
  createdAt: count,
  /** The join code. The main hall's is a setting of the hall, and is not stored. */
  code: z.nullable(code),
  /** The main hall's host is the owner. */
  hostKeyHash: z.nullable(keyHash),
  /** The hashes of removed players' names, which may not register again. Oldest first. */
  barred: z.array(id),
  /** The number of its present season, once that is past the first. */
  season: optionalCount,
  /** How many times its big-screen links have been stopped. */
  screenResets: optionalCount,
  /** The latest day on which someone opened the daily. Its seed is secret until `endsAt`. */
  daily: z.optional(z.strictObject({ day, endsAt: count, seed: hex(64) })),
  /** No match opens, and no countdown runs. */
  paused: optionalTrue,
  /** When its latest pause ended. */
  resumedAt: optionalCount,
  /** Its deletion has begun. */
  deleting: optionalTrue,
});

export type Room = z.infer<typeof roomSchema>;

export function newRoom(id: string, now: number): Room {
  const rules = usualRules(id);
  return { id, version: 0, title: null, open: true, rules, createdAt: now, code: null, hostKeyHash: null, barred: [] };
}

export const seasonIn = ({ season = 1 }: Room): number => season;

export function refuseIfPaused({ paused }: Room): void {
  if (paused) throw new Refusal("room_paused", "The host has paused the room. Try again when it goes on.");
}

export function isRoomId(text: string): boolean {
  return roomId.safeParse(text).success;
}

/** A board's or a topic's name within a room. The main hall's have no prefix. */
export function inRoom(roomId: string, name: string): string {
  return roomId === MAIN_ROOM ? name : `${roomId}#${name}`;
}

/** A name's hash, which is the id of the first player to have it. To find who has it now, use `findNamed`. */
export function playerIdIn(roomId: string, name: string): string {
  const id = playerIdOf(name);
  return roomId === MAIN_ROOM ? id : hashedId(inRoom(roomId, id));
}

/**
 * The key in the link of the big screen that follows the room. Nobody can guess it without the host's key, and it
 * changes with that key. A main hall that has no owner's key yet has none.
 */
export function roomScreenKeyOf({ hostKeyHash, screenResets = 0 }: Room): string | undefined {
  if (hostKeyHash) return hashedId(`room screen ${screenResets} ${hostKeyHash}`);
}

export function gamesIn({ rules }: Room, { offered }: Catalogue): Game[] {
  return offered.filter(({ id }) => rules.games?.includes(id) ?? true);
}
