import { join } from "node:path";
import type { StatementSyncInstance } from "@photostructure/sqlite";
import type { Item, ItemKey } from "../../../functions/store/item.ts";
import { ConditionFailed, Unavailable } from "../../../functions/store/retry.ts";
import { type Connection, connect, disconnect, type Mode } from "./connection.ts";
import { isBusy, translate } from "./failures.ts";
import { MAIN_FILE, Receipt } from "./files.ts";
import { COLUMNS, indexedValues, otherValues, rowOf, SCHEMA, type SqlRow, storedChecksum } from "./rows.ts";
import { FileWatch } from "./watch.ts";

/** SQLite's wait for another process's lock blocks the whole hall, so it is short, and the store retries later. */
const WAIT_FOR_LOCK_MS = 100;
const ITEMS_IN_A_FILL = 1000;

/** One item's part in a transaction. */
export interface TransactionPart {
  key: ItemKey;
  /** The version that the item must have. Null if it must not exist, and undefined for no condition. */
  seen?: number | null;
  /** What to write. Null deletes the item, and undefined only checks it. */
  row?: SqlRow | null;
  /** Records, in the same commit, that `scrub` must run, so that a crash cannot skip it. */
  needsScrub?: boolean;
}

interface Waiting {
  parts: readonly TransactionPart[];
  resolve(): void;
  reject(error: unknown): void;
}

export interface DatabaseOptions {
  /** The folder of the database's files. Without it, the data is kept in memory. */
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

type ExistingRow = [rowid: number, version: number | null, checksum: number, ...indexed: (string | null)[]];
type Tally = [commits: number, checksum: number, needsScrub: number];

/** A SQLite connection with a guarantee: a write that succeeds is on the disk, and no reader sees it before then. */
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
      // The first read opens the write-ahead log. In "ro" mode it also fixes the snapshot that later reads see.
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

  read(sql: string, values: readonly (string | number)[]): SqlRow[] {
    try {
      return this.#statement(sql).all(...values);
    } catch (error) {
      throw translate(error as Error);
    }
  }

  /** Queues a transaction. All that arrive in one turn of the event loop are committed together, with one flush. */
  transact(parts: readonly TransactionPart[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ parts, resolve, reject }) === 1) setImmediate(() => this.#commitWaiting());
    });
  }

  /** Inserts the items into a new, empty database. */
  async fill(items: readonly Item[]): Promise<void> {
    for (let first = 0; first < items.length; first += ITEMS_IN_A_FILL) {
      const part = items.slice(first, first + ITEMS_IN_A_FILL);
      await this.transact(part.map((item) => ({ key: item, seen: null, row: rowOf(item) })));
    }
  }

  /**
   * If something has been erased, rewrites the database's files so that no trace of it is left. SQLite's
   * `secure_delete` is not enough: it misses the copies that rows leave behind when they move. Returns false if another
   * connection blocks this.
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
      const wereMade = this.#commit(group.map(({ parts }) => parts));
      for (const [index, { resolve, reject }] of group.entries()) {
        if (wereMade[index]) resolve();
        else reject(new ConditionFailed("An item has changed."));
      }
    } catch (error) {
      for (const { reject } of group) reject(translate(error as Error));
    }
  }

  /** Commits the transactions together. Returns, for each, whether its conditions held and it was applied. */
  #commit(transactions: (readonly TransactionPart[])[]): boolean[] {
    this.#watch?.checkBeforeWriting();
    this.#statement("BEGIN IMMEDIATE").run();
    try {
      let [commits, checksum] = this.#tally();
      const wereMade = transactions.map((parts) => {
        const found = parts.map(({ key }): ExistingRow | undefined => this.#statement(SQL.find).get(key.pk, key.sk));
        if (!parts.every((part, index) => holds(part, found[index]))) return false;
        for (const [index, { row, needsScrub }] of parts.entries()) {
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

  /** Inserts, updates or deletes one row. Returns the value to XOR into the tally's checksum. */
  #replace(found: ExistingRow | undefined, row: TransactionPart["row"]): number {
    if (row === undefined) return 0;
    const [rowid, , checksum = 0, ...indexed] = found ?? [];
    if (found && row && indexedValues(row).every((value, index) => value === indexed[index])) {
      // Updating only the unindexed columns spares SQLite from writing the indexes' pages.
      this.#statement(SQL.update).run(...otherValues(row), rowid);
    } else {
      if (found) this.#statement(SQL.delete).run(rowid);
      if (row) this.#statement(SQL.insert).run(...row);
    }
    return checksum ^ (row ? storedChecksum(row) : 0);
  }
}

function holds({ seen }: TransactionPart, found: ExistingRow | undefined): boolean {
  if (seen === undefined) return true;
  return seen === null ? !found : found?.[1] === seen;
}
