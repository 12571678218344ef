// Reads what is left of a damaged database. It works on a copy, which it mends as far as it can.
import { closeSync, copyFileSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Item } from "../../../functions/store/item.ts";
import { type Connection, connect, disconnect, eachRow } from "./connection.ts";
import { FRAME_HEADER_BYTES, LOG_FILE, LOG_HEADER_BYTES, MAIN_FILE, PAGE_BYTES } from "./files.ts";
import { COLUMNS, itemOf, passesChecksum, SCHEMA, type SqlRow } from "./rows.ts";

/** After this many consecutive unreadable row ids, the table is assumed to have ended. */
const LONGEST_GAP = 100_000;
/** The offset of the page count in SQLite's file header. A count of 0 means "as many as the file has". */
const PAGE_COUNT_AT = 28;

export interface Salvage {
  items: Item[];
  /** A sentence for each item that is known to be lost. */
  losses: string[];
}

export function salvage(folder: string): Salvage {
  const scratch = mkdtempSync(join(tmpdir(), "dice-hall-"));
  try {
    const connection = connect(mendedCopy(folder, scratch));
    try {
      return readWhatIsLeft(connection);
    } finally {
      disconnect(connection);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function mendedCopy(folder: string, scratch: string): string {
  const [blank, copy] = [join(scratch, "blank.db"), join(scratch, MAIN_FILE)];
  const empty = connect(blank);
  empty.exec(SCHEMA);
  disconnect(empty);
  copyFileSync(existsSync(join(folder, MAIN_FILE)) ? join(folder, MAIN_FILE) : blank, copy);

  const log = existsSync(join(folder, LOG_FILE)) ? readFileSync(join(folder, LOG_FILE)) : Buffer.alloc(0);
  // The first page holds only the schema, which is the same in every hall.
  const firstPage = readFileSync(blank).fill(0, PAGE_COUNT_AT, PAGE_COUNT_AT + 4);
  const file = openSync(copy, "r+");
  for (const { number, page } of [...committedPages(log), { number: 1, page: firstPage }])
    writeSync(file, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES);
  closeSync(file);
  return copy;
}

/**
 * The committed pages in a write-ahead log. SQLite stops at the first damaged frame. This reads on, since each row's
 * own checksum shows any damage.
 */
function committedPages(log: Buffer): { number: number; page: Buffer }[] {
  const frameBytes = FRAME_HEADER_BYTES + PAGE_BYTES;
  const frames: Buffer[] = [];
  for (let at = LOG_HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes)
    frames.push(log.subarray(at, at + frameBytes));
  // SQLite reuses the log from its start with a new salt, so frames with another salt are stale. The current salt is in
  // the header and in the first frame, either of which may be damaged.
  const saltOf = (frame?: Buffer): string | undefined => frame?.toString("hex", 8, 16);
  const salts = [log.toString("hex", 16, 24), saltOf(frames[0])];
  const current = frames.filter((frame) => salts.includes(saltOf(frame)));
  // A commit's last frame says how many pages the database then has.
  const sizes = current.map((frame) => frame.readUInt32BE(4));
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  return current
    .slice(0, sizes.findLastIndex((size) => size > 0) + 1)
    .map((frame) => ({ number: frame.readUInt32BE(0), page: frame.subarray(FRAME_HEADER_BYTES) }))
    .filter(({ number }) => number >= 1 && number <= largest);
}

function readWhatIsLeft(connection: Connection): Salvage {
  const nameOf = ([pk, sk]: SqlRow): string => `${pk} ${sk}`;
  const items = new Map<string, Item>();
  const known = new Set<string>();
  const next = connection.prepare(`SELECT ${COLUMNS}, rowid FROM items WHERE rowid > ? ORDER BY rowid LIMIT 1`);
  next.setReturnArrays(true);
  for (let after = 0, gap = 0; gap < LONGEST_GAP; ) {
    try {
      const row: SqlRow | undefined = next.get(after);
      if (!row) break;
      if (passesChecksum(row)) items.set(nameOf(row), itemOf(row));
      // A damaged row's id may be wrong too, so the search goes on from the next id.
      after = passesChecksum(row) ? Math.max(after + 1, row.at(-1) as number) : after + 1;
      gap = passesChecksum(row) ? 0 : gap + 1;
    } catch {
      after++;
      gap++;
    }
  }
  for (const order of ["pk, sk", "pk DESC, sk DESC"]) {
    try {
      for (const key of eachRow(connection, `SELECT pk, sk FROM items ORDER BY ${order}`)) known.add(nameOf(key));
    } catch {
      // The index of keys is damaged too, so it is read from both ends as far as it goes.
    }
  }
  const lost = [...known].filter((name) => !items.has(name));
  return { items: [...items.values()], losses: lost.map((name) => `The item ${name} is lost.`) };
}
