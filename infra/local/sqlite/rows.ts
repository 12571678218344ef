// How items are kept in SQLite. SQLite has no page checksums, so each row has its own, and the one-row `tally` table
// combines them all.
import { crc32 } from "node:zlib";
import { Damaged, type Item } from "../../../functions/store/item.ts";

/** An item's attributes, in the order of a row's columns. The checksum is the last column. */
export const ATTRIBUTES = [
  "pk",
  "sk",
  "board",
  "standing",
  "entry",
  "queue",
  "due",
  "format",
  "version",
  "data",
] as const;
export const COLUMNS = `${ATTRIBUTES.join(", ")}, checksum`;

export type SqlRow = (string | number | Uint8Array | null)[];

/** A row's values from `board` to `due`, which the indexes hold. A move changes none of them. */
export const indexedValues = (row: SqlRow): SqlRow => row.slice(2, 7);
/** A row's values from `format` to the checksum, which are in no index. */
export const otherValues = (row: SqlRow): SqlRow => row.slice(7);

/**
 * Tables come before indexes, as VACUUM makes them, so that each starts on the same page in every hall.
 * `tally.checksum` is the exclusive or of all rows' checksums: it shows a row that is missing, or that is an old one.
 */
export const SCHEMA = `
  CREATE TABLE hall.items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, board TEXT, standing TEXT, entry TEXT, queue TEXT, due TEXT,
    format, version, data, checksum INTEGER NOT NULL,
    UNIQUE (pk, sk)
  );
  CREATE TABLE hall.tally (commits INTEGER NOT NULL, checksum INTEGER NOT NULL, needs_scrub INTEGER NOT NULL);
  CREATE INDEX hall.boards ON items (board, standing, pk) WHERE board IS NOT NULL AND standing IS NOT NULL;
  CREATE INDEX hall.open ON items (queue, due, pk) WHERE queue IS NOT NULL AND due IS NOT NULL;
  INSERT INTO tally VALUES (0, 0, 0);`;

/** A row's CRC-32, as a signed integer, to match the results of JavaScript's `^`. */
function checksumOf(row: SqlRow): number {
  const data = row[ATTRIBUTES.length - 1] as string | Uint8Array | null;
  const others = JSON.stringify([...row.slice(0, ATTRIBUTES.length - 1), typeof data]);
  return crc32(typeof data === "number" ? "" : (data ?? ""), crc32(others)) | 0;
}

export const storedChecksum = (row: SqlRow): number => row[ATTRIBUTES.length] as number;
export const passesChecksum = (row: SqlRow): boolean => checksumOf(row) === storedChecksum(row);

export function rowOf(item: Item): SqlRow {
  const row: SqlRow = ATTRIBUTES.map((name) => item[name] ?? null);
  row.push(checksumOf(row));
  return row;
}

export function itemOf(row: SqlRow): Item {
  // The key is left out of the message, since a match's id must reach no log.
  if (!passesChecksum(row))
    throw new Damaged("Stored data is damaged: an item fails its checksum. Run npx dice-hall audit.");
  const item: Record<string, unknown> = {};
  for (const [column, name] of ATTRIBUTES.entries()) if (row[column] !== null) item[name] = row[column];
  return item as unknown as Item;
}
