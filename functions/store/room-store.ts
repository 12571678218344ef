import { CHIPS_BOARD } from "../../shared/players/boards.ts";
import { inRoom, isRoomId, newRoom, type Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { type ContentKind, contentsOf, idInEntry } from "./contents.ts";
import { dataOf, expiringItem } from "./item.ts";
import { matchKey, queuedOf } from "./items.ts";
import type { Table } from "./port.ts";
import {
  type CodeTarget,
  codeItem,
  codeKey,
  membersPartition,
  ROOMS_PARTITION,
  roomFrom,
  roomItem,
  roomKey,
  type SealedKey,
  SHELVES,
} from "./room-items.ts";

export interface Member {
  id: string;
  name: string;
}

/** Rooms, who is in them, and the codes that lead in. */
export class RoomStore {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** The main hall is always there. Until it is first stored, its version is 0. */
  async get(id: string): Promise<Room | undefined> {
    const item = isRoomId(id) ? await this.#table.get(roomKey(id)) : undefined;
    if (item) return roomFrom(item);
    return id === MAIN_ROOM ? newRoom(MAIN_ROOM, 0) : undefined;
  }

  /** Those that are stored. */
  async all(): Promise<Room[]> {
    return (await this.#table.query({ partition: ROOMS_PARTITION })).map(roomFrom);
  }

  /** Gives the room as it now is. Throws `Conflict` if it has changed, or if its new code is in use. */
  async change(before: Room, change: Partial<Room>): Promise<Room> {
    const after = { ...before, ...change, version: before.version + 1 };
    const newCode = change.code ? [{ item: codeItem(change.code, { room: after.id }), seen: null }] : [];
    await this.#table.write([{ item: roomItem(after), seen: before.version || null }, ...newCode]);
    if (change.code) await this.deleteCode(before.code);
    return after;
  }

  /** The last step of a deletion, once all that was in the room has gone. */
  async delete(id: string, code?: string | null): Promise<void> {
    for (const entry of await this.#table.query(contentsOf(id))) await this.#table.delete(entry);
    await this.deleteCode(code);
    await this.#table.erase(roomKey(id));
  }

  /** Only a pointer: the room or the player says whether the code still holds. */
  async targetOf(code: string): Promise<CodeTarget | undefined> {
    const item = await this.#table.get(codeKey(code));
    return item && dataOf(item);
  }

  saveSealedKey(code: string, target: SealedKey): Promise<void> {
    return this.#table.write([{ item: expiringItem(codeKey(code), target, target.until), seen: null }]);
  }

  /** Gives whether the code is this user's. It belongs to the first who asks. */
  async claimCode(code: string, user: string, until: number): Promise<boolean> {
    const key = { ...codeKey(code), sk: "code#used" };
    const earlier = await this.#table.get(key);
    if (earlier) return dataOf(earlier) === user;
    await this.#table.write([{ item: expiringItem(key, user, until), seen: null }]);
    return true;
  }

  async deleteCode(code: string | null | undefined): Promise<void> {
    if (code) await this.#table.delete(codeKey(code));
  }

  /** The main hall lists its players only on its board, which may lag, and gives the richest first. */
  async members(roomId: string, limit?: number): Promise<Member[]> {
    if (roomId !== MAIN_ROOM) {
      return (await this.#table.query({ partition: membersPartition(roomId) }, limit)).map(dataOf<Member>);
    }
    const places = await this.#table.query({ index: "boards", partition: CHIPS_BOARD }, limit);
    return places.map(({ pk, format, entry }) => ({
      id: pk.slice(pk.indexOf("#") + 1),
      name: dataOf<Member>({ format, data: entry }).name,
    }));
  }

  /** From the room's list of contents. Format 2 kept none, so what it stored is found only by an index. */
  async contents(roomId: string, kind: ContentKind): Promise<string[]> {
    return (await this.#table.query(contentsOf(roomId, kind))).map(idInEntry);
  }

  /** From the index, of a room other than the main hall. */
  async matchIds(roomId: string): Promise<string[]> {
    const shelves = SHELVES.map((shelf) => this.#table.query({ index: "boards", partition: inRoom(roomId, shelf) }));
    return (await Promise.all(shelves)).flat().map((item) => queuedOf(item).id);
  }

  deleteMatch(id: string): Promise<void> {
    return this.#table.delete(matchKey(id));
  }
}
