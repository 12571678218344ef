import type { Contest, ContestSummary } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { contestEntry } from "./contents.ts";
import {
  contestItem,
  contestKey,
  contestPartition,
  contestsShelf,
  entrantItem,
  entrantKey,
  finderKey,
  rankOf,
} from "./contest-items.ts";
import { dataOf, FORMAT, type Item } from "./item.ts";
import type { Range, Table } from "./port.ts";
import { stillStanding } from "./room-items.ts";

const entryOf = <Data>({ format, entry }: Item): Data => dataOf({ format, data: entry });
const standingsOf = (contestId: string): Range => ({ index: "boards", partition: `@${contestPartition(contestId)}` });

/** Contests and their entrants. What comes from an index may lag, and is only ever shown. */
export class ContestStore {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  async get(id: string): Promise<Contest | undefined> {
    // Its id is shaped as a match's is.
    const item = isId(id) ? await this.#table.get(contestKey(id)) : undefined;
    return item && dataOf(item);
  }

  /** Throws `Conflict` if the room has changed since it was read. */
  create(contest: Contest, room: Room): Promise<void> {
    const writes = [{ item: contestItem(contest), seen: null }, { item: contestEntry(contest) }];
    return this.#table.write(writes, stillStanding(room));
  }

  save(before: Contest, after: Contest): Promise<void> {
    return this.#table.write([{ item: contestItem(after), seen: before.version }]);
  }

  /** From the index: newest first, after a `placeInList`. */
  async inRoom(roomId: string, limit?: number, after?: string): Promise<ContestSummary[]> {
    const test = after === undefined ? undefined : ({ is: ">", key: after } as const);
    const listed = await this.#table.query({ index: "boards", partition: contestsShelf(roomId), test }, limit);
    return listed.map(entryOf<ContestSummary>);
  }

  async entrant(contestId: string, id: string): Promise<Entrant | undefined> {
    const item = isId(contestId) ? await this.#table.get(entrantKey(contestId, id)) : undefined;
    return item && dataOf(item);
  }

  async entrants(contestId: string): Promise<Entrant[]> {
    const test = { is: "between", key: "entrant#", and: "entrant$" } as const;
    return (await this.#table.query({ partition: contestPartition(contestId), test })).map(dataOf<Entrant>);
  }

  /** If the row's id changes, the old one goes in the same write. */
  saveEntrant(before: Entrant, after: Entrant): Promise<void> {
    const item = entrantItem(after);
    if (before.id === after.id) return this.#table.write([{ item, seen: before.version }]);
    return this.#table.move({ item: entrantItem(before), seen: before.version }, item);
  }

  /** From the index: the best, and then those who have not played. */
  async leaders(contestId: string, limit: number): Promise<Entrant[]> {
    return (await this.#table.query(standingsOf(contestId), limit)).map(entryOf<Entrant>);
  }

  /** The same without the index, at the cost of reading every row. */
  async exactLeaders(contestId: string, limit: number): Promise<Entrant[]> {
    const entrants = await this.entrants(contestId);
    return entrants.sort((one, other) => rankOf(one).localeCompare(rankOf(other), "en")).slice(0, limit);
  }

  /** From the index: how many others have a higher score. */
  async countAhead(entrant: Entrant): Promise<number> {
    const ahead = await this.#table.query({
      ...standingsOf(entrant.contestId),
      test: { is: "<", key: rankOf(entrant) },
    });
    return ahead.filter(({ standing }) => !standing?.endsWith(entrant.id)).length;
  }

  /** The number of a table of this kind that has been opened. It may not be the latest. */
  async tableNumber(contestId: string, kind: string): Promise<number> {
    const item = await this.#table.get(finderKey(contestId, kind));
    return item ? dataOf(item) : 0;
  }

  setTableNumber(room: Room, contestId: string, kind: string, number: number): Promise<void> {
    const item = { ...finderKey(contestId, kind), format: FORMAT, data: String(number) };
    return this.#table.write([{ item }], stillStanding(room));
  }

  /** The contest's own item goes last, so that an interrupted deletion can be run again. */
  async delete(id: string): Promise<void> {
    const rest = await this.#table.query({ partition: contestPartition(id), test: { is: ">", key: "contest" } });
    for (const item of rest) await this.#table.delete(item);
    await this.#table.delete(contestKey(id));
  }
}
