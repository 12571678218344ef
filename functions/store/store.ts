import type { Entrant } from "../../shared/contests/entrant.ts";
import { revisionOf } from "../../shared/core/followers.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { HistoryRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { inRoom, type Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { matchEntries } from "./contents.ts";
import { entrantItem } from "./contest-items.ts";
import { ContestStore } from "./contest-store.ts";
import { dataOf, type Item, type ItemKey, type Queue } from "./item.ts";
import * as items from "./items.ts";
import type { Range, Table, Write } from "./port.ts";
import { PushStore } from "./push-store.ts";
import { type Deadline, retryConflicts } from "./retry.ts";
import { memberKey, pointersTo, stillStanding } from "./room-items.ts";
import { RoomStore } from "./room-store.ts";

const BOARD_PAGE = 1000;

/** `before` is what was read, and must still stand; null for something new. */
export interface Update<Thing> {
  before: Thing | null;
  after: Thing;
}

export type PlayerUpdate = Update<Player> & {
  row?: HistoryRow;
  entrant?: Update<Entrant>;
  /** Of the host's request that this carries out. A gift's is in its row. */
  requestId?: string;
};

function matchWrites({ before, after }: Update<Match>, { mostPlainBytes }: Table): Write[] {
  const entries = matchEntries(after, before).map((item) => ({ item }));
  return [{ item: items.matchItem(after, mostPlainBytes), seen: before && revisionOf(before) }, ...entries];
}

function playerWrites({ before, after, row, entrant, requestId }: PlayerUpdate): Write[] {
  // The player's version guards the rest: they are written together or not at all.
  const changedBoards = Object.keys(after.records).filter((board) => after.records[board] !== before?.records[board]);
  return [
    { item: items.playerItem(after), seen: before && revisionOf(before) },
    ...changedBoards.map((board) => ({ item: items.boardItem(after, board) })),
    ...pointersTo(after, before).map((item) => ({ item })),
    ...(entrant ? [{ item: entrantItem(entrant.after), seen: entrant.before?.version ?? null }] : []),
    ...(row ? items.historyItems(row).map((item) => ({ item })) : []),
    ...(requestId ? [{ item: items.doneItem(after.id, requestId) }] : []),
  ];
}

/** The hall's data. Players, matches and history are read consistently; boards and queues may lag. */
export class Store {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** The same store, retrying until `deadline` and beginning no call after it. */
  until(deadline: Deadline): Store {
    return new Store(this.#table.until(deadline));
  }

  /** Runs `work` again after each conflict, for as long as this store is patient. It must read afresh each time. */
  retrying<Result>(work: () => Promise<Result>): Promise<Result> {
    return retryConflicts(work, this.#table.deadline);
  }

  get contests(): ContestStore {
    return new ContestStore(this.#table);
  }

  get push(): PushStore {
    return new PushStore(this.#table);
  }

  get rooms(): RoomStore {
    return new RoomStore(this.#table);
  }

  async player(id: string): Promise<Player | undefined> {
    const item = await this.#table.get(items.playerKey(id));
    return item && dataOf(item);
  }

  async match(id: string): Promise<Match | undefined> {
    const item = await this.#table.get(items.matchKey(id));
    return item && items.matchOf(item);
  }

  /** Writes everything or, throwing `Conflict`, nothing. */
  save(players: readonly PlayerUpdate[], ...matches: (Update<Match> | undefined)[]): Promise<void> {
    return this.saveIn(undefined, players, ...matches);
  }

  /** The same, on condition that the room is as it was read. Nothing new may land in a room that is being deleted. */
  saveIn(
    room: Room | undefined,
    players: readonly PlayerUpdate[],
    ...matches: (Update<Match> | undefined)[]
  ): Promise<void> {
    const writes = [
      ...matches.flatMap((match) => (match ? matchWrites(match, this.#table) : [])),
      ...players.flatMap(playerWrites),
    ];
    return this.#table.write(writes, room && stillStanding(room));
  }

  /** Saves over a match that is missing or whose version cannot be read. */
  saveOverDamage(players: readonly PlayerUpdate[], match: Match): Promise<void> {
    const overwrites = items
      .itemsOf({ kind: "match", data: match }, this.#table.mostPlainBytes)
      .map((item) => ({ item }));
    return this.#table.write([...overwrites, ...players.flatMap(playerWrites)]);
  }

  /** Whether a host's request for this player has been carried out. */
  async isDone(playerId: string, requestId: string): Promise<boolean> {
    return (await this.#table.get(items.doneItem(playerId, requestId))) !== undefined;
  }

  deleteExpired({ key }: items.Queued): Promise<void> {
    return this.#table.delete(key);
  }

  async note(name: items.NoteName): Promise<string | undefined> {
    const item = await this.#table.get(items.noteKey(name));
    return item && dataOf(item);
  }

  setNote(name: items.NoteName, text: string): Promise<void> {
    return this.#table.write([{ item: items.noteItem(name, text) }]);
  }

  deleteNote(name: items.NoteName): Promise<void> {
    return this.#table.delete(items.noteKey(name));
  }

  /** Newest first, from the row numbered `from`. */
  async history(playerId: string, from: number, limit?: number): Promise<HistoryRow[]> {
    const test = { is: "between", key: items.historySortKey(0), and: items.historySortKey(from) } as const;
    const rows = await this.#table.query({ partition: items.playerPartition(playerId), test, backwards: true }, limit);
    return rows.map(dataOf<HistoryRow>);
  }

  /** From the top, or from next to a standing outwards. */
  async board(board: string, limit?: number, beside?: { is: "<" | ">"; key: string }): Promise<items.Placing[]> {
    const range: Range = { index: "boards", partition: board, test: beside, backwards: beside?.is === "<" };
    return (await this.#table.query(range, limit)).map(items.placingOf);
  }

  async *wholeBoard(board: string): AsyncGenerator<items.Placing> {
    let page = await this.board(board, BOARD_PAGE);
    for (let last = page.at(-1); last; last = page.at(-1)) {
      yield* page;
      page = await this.board(board, BOARD_PAGE, { is: ">", key: last.standing });
    }
  }

  countAhead(board: string, standing: string, limit: number, exceptPlayer?: string): Promise<number> {
    const except = exceptPlayer && items.playerKey(exceptPlayer).pk;
    return this.#table.count({ index: "boards", partition: board, test: { is: "<", key: standing }, except }, limit);
  }

  /** Matches in the order in which they fall due. `after` is a time, or a `place` from an earlier page. */
  async queue(queue: Queue, after: number | string, limit: number): Promise<items.Queued[]> {
    const key = typeof after === "string" ? after : ascending(after + 1);
    return (await this.#table.query({ index: "open", partition: queue, test: { is: ">", key } }, limit)).map(
      items.queuedOf,
    );
  }

  /** A room's waiting or cancelled matches. `beyond` is a `place`, and says the direction. */
  async shelf(
    roomId: string,
    queue: "lobby" | "cancelled",
    { limit, beyond }: { limit?: number; beyond?: { is: "<" | ">"; key: string } } = {},
  ): Promise<items.Queued[]> {
    const where: Range =
      roomId === MAIN_ROOM
        ? { index: "open", partition: queue }
        : { index: "boards", partition: inRoom(roomId, `@${queue}`) };
    const listed = await this.#table.query({ ...where, test: beyond, backwards: beyond?.is === "<" }, limit);
    return listed.map(items.queuedOf);
  }

  /** Everything, in no order, and not as of one moment. An unreadable item ends it, unless `onUnreadable` is given. */
  async *documents(onUnreadable?: (problem: string) => void): AsyncGenerator<items.Document> {
    for await (const item of this.#table.scan()) {
      let document: items.Document | undefined;
      try {
        document = items.documentOf(item);
      } catch (error) {
        const problem = `The item ${item.pk} ${item.sk} cannot be read. ${(error as Error).message}`;
        if (!onUnreadable) throw new Error(problem);
        onUnreadable(problem);
      }
      if (document) yield document;
    }
  }

  /** Every item as it is stored, from the one after `key`. */
  itemsAfter(key?: ItemKey): AsyncGenerator<Item> {
    return this.#table.scan(key);
  }

  /** The id of every match, readable or not. */
  async *matchIds(): AsyncGenerator<string> {
    for await (const { pk, sk } of this.#table.scan()) if (sk === "match") yield pk.slice("match#".length);
  }

  /** Puts a document back, over whatever is there. */
  async restore(document: items.Document): Promise<void> {
    for (const item of items.itemsOf(document, this.#table.mostPlainBytes)) await this.#table.write([{ item }]);
  }

  /**
   * The player's own item goes last, so that an interrupted removal can be run again. If their room goes next, clearing
   * the files is left to that.
   */
  async erasePlayer({ id, room }: Pick<Player, "id" | "room">, { withRoom = false } = {}): Promise<void> {
    const partition = items.playerPartition(id);
    for (const item of await this.#table.query({ partition, test: { is: "<", key: "player" } })) {
      await this.#table.delete(item);
    }
    await this.#table[withRoom ? "delete" : "erase"](items.playerKey(id), ...(room ? [memberKey(room, id)] : []));
  }
}
