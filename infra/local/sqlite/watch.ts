import { statSync } from "node:fs";
import { join } from "node:path";
import { Unavailable } from "../../../functions/store/retry.ts";
import type { Connection } from "./connection.ts";
import { FRAME_HEADER_BYTES, LOG_FILE, LOG_HEADER_BYTES, MAIN_FILE, PAGE_BYTES } from "./files.ts";

/** SQLite goes on writing to a file that has been deleted or cut, and all that it writes there is lost. */
export class FileWatch {
  readonly #connection: Connection;
  readonly #files: { name: string; path: string; inode?: number }[];
  #logBytes = 0;
  #fault: Unavailable | undefined;

  constructor(folder: string, connection: Connection) {
    this.#connection = connection;
    this.#files = [MAIN_FILE, LOG_FILE].map((name) => {
      const path = join(folder, name);
      return { name, path, inode: statSync(path).ino };
    });
  }

  /** Throws from the first fault on, until the hall is started again and its files are inspected. */
  check(): void {
    const fault = this.#fault ? undefined : this.#findFault();
    if (fault) this.#fault = new Unavailable(`${fault} while the hall was running. Nothing is saved until a restart.`);
    if (this.#fault) throw this.#fault;
  }

  #findFault(): string | undefined {
    for (const { name, path, inode } of this.#files) {
      const found = statSync(path, { throwIfNoEntry: false });
      if (!found || found.ino !== inode) {
        // The deleted log is still open here, so what it holds can be moved into the main file.
        if (name === LOG_FILE) this.#connection.exec("PRAGMA hall.wal_checkpoint(TRUNCATE)");
        return `${name} was deleted or replaced`;
      }
      if (name === LOG_FILE && this.#isLogCut(found.size)) return `${name} was cut short`;
    }
  }

  /** A scrub empties the log too, so SQLite is asked how long it should be. */
  #isLogCut(bytes: number): boolean {
    const hasShrunk = bytes < this.#logBytes;
    this.#logBytes = bytes;
    if (!hasShrunk) return false;
    const { log: frames } = this.#connection.prepare("PRAGMA hall.wal_checkpoint(NOOP)").get();
    const { size } = statSync(this.#files[1]?.path as string);
    return frames > 0 && size < LOG_HEADER_BYTES + frames * (FRAME_HEADER_BYTES + PAGE_BYTES);
  }
}
