import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { Unavailable } from "../../../functions/store/retry.ts";
import type { Connection } from "./connection.ts";
import {
  FRAME_HEADER_BYTES,
  LOG_FILE,
  LOG_HEADER_BYTES,
  LOG_INDEX_FILE,
  MAIN_FILE,
  PAGE_BYTES,
  RECEIPT_FILE,
} from "./files.ts";

const TWO_BYTES = Buffer.alloc(2);

/**
 * Detects that a database's file was deleted or truncated while in use. SQLite would go on writing to it, and lose
 * those writes. After the first fault, `checkBeforeWriting` always throws.
 */
export class FileWatch {
  readonly #folder: string;
  readonly #mainPath: string;
  readonly #connection: Connection;
  readonly #inodes: [name: string, inode: number | undefined][];
  /** A second descriptor for the write-ahead log. That is safe because SQLite holds no lock on this file. */
  readonly #log: number;
  #logBytes = 0;
  #mainBytes = 0;
  /** Goes up with each VACUUM, which alone makes the main file shorter. */
  #schemaVersion: number;
  #folderChangedAt: number | undefined;
  #fault: Unavailable | undefined;

  constructor(folder: string, connection: Connection) {
    this.#folder = folder;
    this.#mainPath = join(folder, MAIN_FILE);
    this.#connection = connection;
    this.#inodes = [MAIN_FILE, LOG_INDEX_FILE, LOG_FILE, RECEIPT_FILE].map((name) => [name, this.#inodeOf(name)]);
    this.#schemaVersion = this.#pragma("schema_version").schema_version;
    this.#checkMainLength();
    this.#log = openSync(join(folder, LOG_FILE), "r");
  }

  checkBeforeWriting(): void {
    if (this.#fault) throw this.#fault;
    this.#checkNames();
    this.#checkMainLength();
    this.#checkLogLength();
  }

  /** Records the log's new length, so that a later truncation of this write is noticed. */
  checkAfterWriting(): void {
    this.#checkLogLength();
  }

  close(): void {
    closeSync(this.#log);
  }

  #checkNames(): void {
    const changedAt = statSync(this.#folder, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt && changedAt === this.#folderChangedAt) return;
    this.#folderChangedAt = changedAt;
    const gone = this.#inodes.flatMap(([name, inode]) => (this.#inodeOf(name) === inode ? [] : name));
    try {
      // A deleted log is still open here, so what it holds can be moved into the main file.
      if (gone.includes(LOG_FILE)) this.#pragma("wal_checkpoint(TRUNCATE)");
    } finally {
      if (gone.length) this.#fail(`${gone[0]} was deleted or replaced`);
    }
  }

  #checkMainLength(): void {
    const before = this.#mainBytes;
    this.#mainBytes = statSync(this.#mainPath).size;
    if (this.#mainBytes >= before) return;
    const { schema_version: version } = this.#pragma("schema_version");
    const lacksPages = this.#mainBytes < this.#pragma("page_count").page_count * PAGE_BYTES;
    if (lacksPages && version === this.#schemaVersion) this.#fail(`${MAIN_FILE} was cut short`);
    this.#schemaVersion = version;
  }

  #checkLogLength(): void {
    const endsWhereItDid = this.#logBytes > 0 && readSync(this.#log, TWO_BYTES, 0, 2, this.#logBytes - 1) === 1;
    // Reading the last byte avoids `fstat`, which on Linux slows the log's next flush by a third. A short log is
    // checked twice, because another process's scrub may empty it in the middle of one check.
    if (!endsWhereItDid && this.#isLogShort() && this.#isLogShort()) this.#fail(`${LOG_FILE} was cut short`);
  }

  #isLogShort(): boolean {
    const { log: frames } = this.#pragma("wal_checkpoint(NOOP)");
    this.#logBytes = fstatSync(this.#log).size;
    return frames > 0 && this.#logBytes < LOG_HEADER_BYTES + frames * (FRAME_HEADER_BYTES + PAGE_BYTES);
  }

  #inodeOf(name: string): number | undefined {
    return statSync(join(this.#folder, name), { throwIfNoEntry: false })?.ino;
  }

  #pragma(name: string): Record<"schema_version" | "page_count" | "log", number> {
    return this.#connection.prepare(`PRAGMA hall.${name}`).get();
  }

  #fail(what: string): never {
    this.#fault = new Unavailable(`${what} while the hall was running. No change is accepted until it is restarted.`);
    throw this.#fault;
  }
}
