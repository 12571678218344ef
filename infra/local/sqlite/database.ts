import { join } from "node:path";
import type { StatementSyncInstance } from "@photostructure/sqlite";
import type { Item, ItemKey } from "../../../functions/store/item.ts";
import { ConditionFailed, Unavailable } from "../../../functions/store/retry.ts";
import { type Connection, connect, disconnect, type Mode } from "./connection.ts";
import { isBusy, translate } from "./failures.ts";
import { MAIN_FILE, Receipt } from "./files.ts";
import { COLUMNS, indexedValues, otherValues, type Row, rowOf, SCHEMA, storedChecksum } from "./rows.ts";
import { FileWatch } from "./watch.ts";

/** The hall stands still for as long as it waits for another process, so it soon gives up, and tries again later. */
const WAIT_FOR_LOCK_MS = 100;
const ITEMS_IN_A_FILL = 1000;

/** One item's part in a transaction. `row` is what it becomes: null deletes it, and without one it is only checked. */
export interface Step {
  key: ItemKey;
  seen?: number | null;
  row?: Row | null;
  /** Notes in the same commit that the files must be scrubbed, so that a crash cannot skip that. */
  needsScrub?: boolean;
}

interface Waiting {
  steps: readonly Step[];
  resolve(): void;
  reject(error: unknown): void;
}

export interface DatabaseOptions {
  /** Of the database's files. Without it, the data is kept in memory. */
  folder?: string;
  /** With "ro", it reads the data as it is when it opens, whatever is written later. */
  mode?: Mode;
  /** False only to measure what the flush costs: a power cut can then lose acknowledged writes. */
  flush?: boolean;
}

const SQL = {
  find: "SELECT rowid, version, checksum, board, standing, entry, queue, due FROM items WHERE pk = ? AND sk = ?",
  insert: `INSERT INTO items (${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  update: "UPDATE items SET format = ?, version = ?, data = ?, checksum = ? WHERE rowid = ?",
  delete: "DELETE FROM items WHERE rowid = ?",
  tally: "SELECT commits, checksum, needs_scrub FROM tally",
  setTally: "UPDATE tally SET commits = ?, checksum = ?",
  askForScrub: "UPDATE tally SET needs_scrub = needs_scrub + 1",
};

type Found = [rowid: number, version: number | null, checksum: number, ...indexed: (string | null)[]];
type Tally = [commits: number, checksum: number, needsScrub: number];

/** A connection, held to a promise: a write that succeeds is on the disk, and no reader sees it before it is. */
export class Database {
  readonly #connection: Connection;
  readonly #receipt: Receipt | undefined;
  readonly #watch: FileWatch | undefined;
  readonly #statements = new Map<string, StatementSyncInstance>();
  readonly #waiting: Waiting[] = [];

  constructor({ folder, mode = folder ? "rw" : "rwc", flush = true }: DatabaseOptions = {}) {
    this.#connection = connect(folder && join(folder, MAIN_FILE), mode);
    // Without `fullfsync`, macOS leaves a flush in the drive's own cache.
    const settings = `
      PRAGMA fullfsync = ON; PRAGMA hall.journal_mode = WAL; PRAGMA hall.synchronous = ${flush ? "FULL" : "OFF"};`;
    try {
      this.#connection.exec({ ro: "BEGIN", rw: settings, rwc: settings + SCHEMA }[mode]);
      // The first read opens the log, and fixes the moment that a reader sees.
      this.#tally();
      this.#connection.exec(`PRAGMA busy_timeout = ${WAIT_FOR_LOCK_MS}`);
      if (!folder || mode === "ro") return;
      this.#watch = new FileWatch(folder, this.#connection);
      this.#receipt = new Receipt(folder);
    } catch (error) {
      disconnect(this.#connection);
      throw error;
    }
  }

  read(sql: string, values: readonly (string | number)[]): Row[] {
    try {
      return this.#statement(sql).all(...values);
    } catch (error) {
      throw translate(error as Error);
    }
  }

  /** All the transactions that arrive in one turn of the event loop, as during a flush, share the next flush. */
  transact(steps: readonly Step[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ steps, resolve, reject }) === 1) setImmediate(() => this.#commitWaiting());
    });
  }

  /** For a database that is new. */
  async fill(items: readonly Item[]): Promise<void> {
    for (let first = 0; first < items.length; first += ITEMS_IN_A_FILL) {
      const part = items.slice(first, first + ITEMS_IN_A_FILL);
      await this.transact(part.map((item) => ({ key: item, seen: null, row: rowOf(item) })));
    }
  }

  /**
   * If something has been erased, writes the files anew. SQLite's `secure_delete` is not enough, since it leaves the
   * copies that rows left behind when they moved. Gives false if another connection is in the way.
   */
  scrub(): boolean {
    try {
      const [, , asked] = this.#tally();
      if (!asked) return true;
      this.#watch?.checkBeforeWriting();
      // While a reader holds on to the log, each VACUUM would add a whole copy of the database to it.
      if (!this.#emptyLog()) return false;
      let isLogEmpty = false;
      try {
        this.#connection.exec("VACUUM hall");
      } finally {
        isLogEmpty = this.#emptyLog();
      }
      if (isLogEmpty) this.#statement("UPDATE tally SET needs_scrub = 0 WHERE needs_scrub = ?").run(asked);
      return isLogEmpty;
    } catch (error) {
      if (isBusy(error)) return false;
      const { message } = translate(error as Error);
      throw new Unavailable(`What was erased is still in the hall's files, until it can write them anew. ${message}`);
    }
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    this.#commitWaiting();
    this.#watch?.close();
    this.#receipt?.close();
    disconnect(this.#connection);
  }

  #emptyLog(): boolean {
    return !this.#connection.prepare("PRAGMA hall.wal_checkpoint(TRUNCATE)").get().busy;
  }

  #statement(sql: string): StatementSyncInstance {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(sql);
      statement.setReturnArrays(true);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #tally(): Tally {
    return this.#statement(SQL.tally).get();
  }

  #commitWaiting(): void {
    const group = this.#waiting.splice(0);
    if (!group.length) return;
    try {
      const wereMade = this.#commit(group.map(({ steps }) => steps));
      for (const [index, { resolve, reject }] of group.entries()) {
        if (wereMade[index]) resolve();
        else reject(new ConditionFailed("An item has changed."));
      }
    } catch (error) {
      for (const { reject } of group) reject(translate(error as Error));
    }
  }

  /** Gives for each transaction whether its conditions held. */
  #commit(transactions: (readonly Step[])[]): boolean[] {
    this.#watch?.checkBeforeWriting();
    this.#statement("BEGIN IMMEDIATE").run();
    try {
      let [commits, checksum] = this.#tally();
      const wereMade = transactions.map((steps) => {
        const found = steps.map(({ key }): Found | undefined => this.#statement(SQL.find).get(key.pk, key.sk));
        if (!steps.every((step, index) => holds(step, found[index]))) return false;
        for (const [index, { row, needsScrub }] of steps.entries()) {
          checksum ^= this.#replace(found[index], row);
          if (needsScrub) this.#statement(SQL.askForScrub).run();
        }
        return true;
      });
      if (!wereMade.includes(true)) return wereMade;
      this.#statement(SQL.setTally).run(++commits, checksum);
      this.#statement("COMMIT").run();
      this.#watch?.checkAfterWriting();
      this.#receipt?.write(commits);
      return wereMade;
    } finally {
      if (this.#connection.isTransaction) this.#statement("ROLLBACK").run();
    }
  }

  /** Gives what that changes in the tally's checksum. */
  #replace(found: Found | undefined, row: Step["row"]): number {
    if (row === undefined) return 0;
    const [rowid, , checksum = 0, ...indexed] = found ?? [];
    if (found && row && indexedValues(row).every((value, index) => value === indexed[index])) {
      // Leaving the indexed columns alone leaves the indexes' pages out of the flush.
      this.#statement(SQL.update).run(...otherValues(row), rowid);
    } else {
      if (found) this.#statement(SQL.delete).run(rowid);
      if (row) this.#statement(SQL.insert).run(...row);
    }
    return checksum ^ (row ? storedChecksum(row) : 0);
  }
}

function holds({ seen }: Step, found: Found | undefined): boolean {
  if (seen === undefined) return true;
  return seen === null ? !found : found?.[1] === seen;
}
