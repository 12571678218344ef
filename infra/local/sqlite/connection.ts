// The library's `close` leaves a file open until its statements have been garbage-collected. So the file is attached to a
// database in memory, as `hall`, since detaching closes it at once.
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { isBusy } from "./failures.ts";
import type { SqlRow } from "./rows.ts";

/** Another process may be closing the file, or recovering it after a crash. */
const WAIT_TO_OPEN_MS = 5000;

export type Connection = DatabaseSyncInstance;

/** SQLite's open modes: read-only, read-write, or read-write and create. */
export type Mode = "ro" | "rw" | "rwc";

/** Without a path, the data is kept in memory. */
export function connect(path?: string, mode: Mode = "rwc"): Connection {
  const connection = new DatabaseSync(":memory:", { timeout: WAIT_TO_OPEN_MS });
  connection.prepare("ATTACH ? AS hall").run(path ? `${pathToFileURL(path)}?mode=${mode}` : ":memory:");
  return connection;
}

/**
 * Keeps statements alive while they are iterated. The library's iterator does not, and the process crashes if one is
 * garbage-collected.
 */
const beingRead = new Set<StatementSyncInstance>();

export function* eachRow(connection: Connection, sql: string): Generator<SqlRow> {
  const statement = connection.prepare(sql);
  statement.setReturnArrays(true);
  beingRead.add(statement);
  try {
    yield* statement.iterate();
  } finally {
    beingRead.delete(statement);
  }
}

export function disconnect(connection: Connection): void {
  if (connection.isTransaction) connection.exec("ROLLBACK");
  connection.exec("DETACH hall");
  connection.close();
}

/**
 * Locks an empty file, and returns a function that unlocks it, or undefined if it is already locked. The operating
 * system frees the lock when its process ends, so it is never stale.
 */
export function lockFile(path: string, waitMs = 0): (() => void) | undefined {
  const connection = new DatabaseSync(path, { timeout: waitMs });
  try {
    connection.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => connection.close();
  } catch (error) {
    connection.close();
    if (!isBusy(error)) throw error;
  }
}
