import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";
import { type HouseRules, MAIN_ROOM, usualRules } from "./terms.ts";
import { playerIdOf } from "../names/name.ts";

/** A hall within the hall. The main hall is stored only once something about it is set. */
export interface Room {
  id: string;
  /** Goes up with every change; a write names the one that it saw. */
  version: number;
  /** Null while the main hall goes by the title that it was started with. */
  title: string | null;
  open: boolean;
  rules: HouseRules;
  createdAt: number;
  /** The join code. The main hall's is a setting of the hall, and is not stored. */
  code: string | null;
  /** The main hall's host is the owner. */
  hostKeyHash: string | null;
  /** The ids of the removed players whose names stay out, oldest first. */
  barred: string[];
  /** The number of its present season, once that is past the first. */
  season?: number;
  /** How many times its big-screen links have been stopped. */
  screenResets?: number;
  /** Its deletion has begun. */
  deleting?: true;
}

export function newRoom(id: string, now: number): Room {
  const rules = usualRules(id);
  return { id, version: 0, title: null, open: true, rules, createdAt: now, code: null, hostKeyHash: null, barred: [] };
}

export const seasonIn = ({ season = 1 }: Room): number => season;

export function isRoomId(text: string): boolean {
  return text === MAIN_ROOM || /^[0-9a-f]{32}$/.test(text);
}

/** A board's or a topic's name within a room. The main hall's have no prefix. */
export function inRoom(roomId: string, name: string): string {
  return roomId === MAIN_ROOM ? name : `${roomId}#${name}`;
}

export function playerIdIn(roomId: string, name: string): string {
  const id = playerIdOf(name);
  return roomId === MAIN_ROOM ? id : bytesToHex(sha256(utf8ToBytes(inRoom(roomId, id))).subarray(0, 16));
}

export function gamesIn({ rules }: Room, { offered }: Catalogue): Game[] {
  return offered.filter(({ id }) => rules.games?.includes(id) ?? true);
}
