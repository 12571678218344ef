// The files of one database, and the receipt that tells when its write-ahead log has lost its end.
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

export const MAIN_FILE = "hall.db";
export const LOG_FILE = "hall.db-wal";
/** SQLite's index of the log. It holds no data, and is made anew if it is missing when a hall starts. */
export const LOG_INDEX_FILE = "hall.db-shm";
export const RECEIPT_FILE = "receipt";

// From SQLite's file format. The log has a header, and then a frame for each page that was written.
export const PAGE_BYTES = 4096;
export const LOG_HEADER_BYTES = 32;
export const FRAME_HEADER_BYTES = 24;

/** The receipt's text: the count and its checksum. Its length never changes, so overwriting it works on a full disk. */
function receiptFor(commits: number): string {
  const digits = String(commits).padStart(16, "0");
  return `${digits} ${crc32(digits).toString(16).padStart(8, "0")}\n`;
}

/**
 * A file that holds the number of acknowledged commits. SQLite silently drops the end of a damaged write-ahead log, and
 * comparing with the receipt reveals that. It is written after each commit's flush, and needs no flush itself: after a
 * power cut it can only be too low, which raises no false alarm.
 */
export class Receipt {
  readonly #file: number;

  constructor(folder: string) {
    this.#file = openSync(join(folder, RECEIPT_FILE), "r+");
  }

  write(commits: number): void {
    writeSync(this.#file, receiptFor(commits), 0);
  }

  close(): void {
    closeSync(this.#file);
  }
}

export function createReceipt(folder: string): void {
  writeFileSync(join(folder, RECEIPT_FILE), receiptFor(0), { flush: true });
}

/** How many commits have been acknowledged, or undefined if the receipt is damaged. */
export function readReceipt(folder: string): number | undefined {
  const text = readFileSync(join(folder, RECEIPT_FILE), "latin1");
  const commits = Number.parseInt(text, 10);
  return text === receiptFor(commits) ? commits : undefined;
}
