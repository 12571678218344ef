import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { Unavailable } from "../../../functions/store/retry.ts";
import type { Connection } from "./connection.ts";
import { FRAME_HEADER_BYTES, LOG_FILE, LOG_HEADER_BYTES, MAIN_FILE, PAGE_BYTES, RECEIPT_FILE } from "./files.ts";

const TWO_BYTES = Buffer.alloc(2);

/**
 * SQLite goes on writing to a file that has been deleted or cut, and all that it writes there is lost. The checks throw
 * from the first fault on. They seldom ask for a file's status, which on Linux makes its next flush a third slower.
 */
export class FileWatch {
  readonly #folder: string;
  readonly #connection: Connection;
  readonly #inodes: Map<string, number | undefined>;
  /** SQLite keeps no lock on the log, so it can be opened a second time. */
  readonly #log: number;
  #logBytes = 0;
  #folderChangedAt: number | undefined;
  #fault: Unavailable | undefined;

  constructor(folder: string, connection: Connection) {
    this.#folder = folder;
    this.#connection = connection;
    this.#inodes = new Map([MAIN_FILE, LOG_FILE, RECEIPT_FILE].map((name) => [name, this.#inodeOf(name)]));
    this.#log = openSync(join(folder, LOG_FILE), "r");
  }

  /** A write to a log that was cut would fill the gap with zeros. */
  checkBeforeWriting(): void {
    if (this.#fault) throw this.#fault;
    this.#checkLogLength();
  }

  checkAfterWriting(): void {
    this.#checkLogLength();
    const changedAt = statSync(this.#folder, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt && changedAt === this.#folderChangedAt) return;
    this.#folderChangedAt = changedAt;
    const [gone] = [...this.#inodes].find(([name, inode]) => this.#inodeOf(name) !== inode) ?? [];
    if (!gone) return;
    try {
      // A deleted log is still open here, so what it holds can be moved into the main file.
      this.#connection.exec("PRAGMA hall.wal_checkpoint(TRUNCATE)");
    } finally {
      this.#fail(`${gone} was deleted or replaced`);
    }
  }

  close(): void {
    closeSync(this.#log);
  }

  #inodeOf(name: string): number | undefined {
    return statSync(join(this.#folder, name), { throwIfNoEntry: false })?.ino;
  }

  #checkLogLength(): void {
    const endsWhereItDid = this.#logBytes > 0 && readSync(this.#log, TWO_BYTES, 0, 2, this.#logBytes - 1) === 1;
    // A scrub empties the log too, perhaps between the count and the look, but not twice.
    if (!endsWhereItDid && this.#isLogShort() && this.#isLogShort()) this.#fail(`${LOG_FILE} was cut short`);
  }

  #isLogShort(): boolean {
    const { log: frames } = this.#connection.prepare("PRAGMA hall.wal_checkpoint(NOOP)").get();
    this.#logBytes = fstatSync(this.#log).size;
    return frames > 0 && this.#logBytes < LOG_HEADER_BYTES + frames * (FRAME_HEADER_BYTES + PAGE_BYTES);
  }

  #fail(what: string): never {
    this.#fault = new Unavailable(`${what} while the hall was running. No change is accepted until it is restarted.`);
    throw this.#fault;
  }
}
