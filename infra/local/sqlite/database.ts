import { join } from "node:path";
import type { StatementSyncInstance } from "@photostructure/sqlite";
import type { Item, ItemKey } from "../../../functions/store/item.ts";
import { ConditionFailed } from "../../../functions/store/retry.ts";
import { type Connection, connect, disconnect } from "./connection.ts";
import { translate } from "./failures.ts";
import { MAIN_FILE, Receipt } from "./files.ts";
import { COLUMNS, INDEXED_COLUMNS, type Row, rowOf, SCHEMA, storedChecksum } from "./rows.ts";
import { FileWatch } from "./watch.ts";

/** The hall stands still for as long as it waits for another process, so it soon gives up, and tries again later. */
const WAIT_FOR_LOCK_MS = 100;
const ITEMS_IN_A_FILL = 1000;

/** One item's part in a transaction. `row` is what it becomes: null deletes it, and without one it is only checked. */
export interface Step {
  key: ItemKey;
  seen?: number | null;
  row?: Row | null;
}

interface Waiting {
  steps: readonly Step[];
  resolve(): void;
  reject(error: unknown): void;
}

export interface DatabaseOptions {
  /** Of the database's files. Without it, the data is kept in memory. */
  folder?: string;
  isNew?: boolean;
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

  constructor({ folder, isNew = !folder, flush = true }: DatabaseOptions = {}) {
    this.#connection = connect(folder && join(folder, MAIN_FILE));
    try {
      // Without `fullfsync`, macOS leaves a flush in the drive's own cache.
      this.#connection.exec(`
        PRAGMA fullfsync = ON; PRAGMA hall.journal_mode = WAL; PRAGMA hall.synchronous = ${flush ? "FULL" : "OFF"};
        ${isNew ? SCHEMA : ""}`);
      this.#tally();
      this.#connection.exec(`PRAGMA busy_timeout = ${WAIT_FOR_LOCK_MS}`);
      this.#watch = folder ? new FileWatch(folder, this.#connection) : undefined;
      this.#receipt = folder ? new Receipt(folder) : undefined;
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

  /** From now on this connection reads the data as it is at this moment, and must not write. */
  freeze(): this {
    this.#connection.exec("BEGIN");
    this.#tally();
    return this;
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
   * Writes the files anew, without what has been deleted. SQLite's `secure_delete` is not enough, since it leaves the
   * copies that rows left behind when they moved. If that cannot be done now, a note stays for `scrubIfNeeded`.
   */
  scrub(): void {
    try {
      this.#connection.exec("UPDATE tally SET needs_scrub = 1");
    } catch (error) {
      throw translate(error as Error);
    }
    this.scrubIfNeeded();
  }

  scrubIfNeeded(): void {
    try {
      if (!this.#tally()[2]) return;
      this.#watch?.checkBeforeWriting();
      this.#connection.exec("VACUUM hall");
      // A backup that is being read holds on to the log.
      const { busy } = this.#connection.prepare("PRAGMA hall.wal_checkpoint(TRUNCATE)").get();
      if (!busy) this.#connection.exec("UPDATE tally SET needs_scrub = 0");
    } catch {
      // Another process is writing, or the disk has no room for it. The note stays.
    }
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    this.#commitWaiting();
    if (this.#connection.isTransaction) this.#connection.exec("ROLLBACK");
    this.scrubIfNeeded();
    this.#watch?.close();
    this.#receipt?.close();
    disconnect(this.#connection);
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
        for (const [index, { row }] of steps.entries()) checksum ^= this.#replace(found[index], row);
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
    if (found && row && found.slice(3).every((value, index) => value === row[index + 2])) {
      // Leaving the indexed columns alone leaves the indexes' pages out of the flush.
      this.#statement(SQL.update).run(...row.slice(INDEXED_COLUMNS), found[0]);
    } else {
      if (found) this.#statement(SQL.delete).run(found[0]);
      if (row) this.#statement(SQL.insert).run(...row);
    }
    return (found?.[2] ?? 0) ^ (row ? storedChecksum(row) : 0);
  }
}

function holds({ seen }: Step, found: Found | undefined): boolean {
  if (seen === undefined) return true;
  return seen === null ? !found : found?.[1] === seen;
}
