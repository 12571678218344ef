// Creates a folder's SQLite database: empty, or migrated from version 1's LevelDB files. If the process is killed at
// any step, the next run carries on from there.
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Item } from "../../functions/store/item.ts";
import { DamagedFolder, FolderInUse, type FolderLayout, isFolder, layoutOf } from "./layout.ts";
import { lockFile } from "./sqlite/connection.ts";
import { Database } from "./sqlite/database.ts";
import { createReceipt } from "./sqlite/files.ts";
import { faultsOf } from "./sqlite/inspect.ts";
import { SqliteStore } from "./sqlite/store.ts";

const LOOK_AGAIN_MS = 100;
const MARKER = "This hall's data is in the folder sqlite, which takes Dice Hall 2 or later.\n";

const isFile = (path: string): boolean => existsSync(path) && !isFolder(path);

export function needsSetUp(folder: string): boolean {
  const { leveldb, migrated } = layoutOf(folder);
  return !isFile(leveldb) || existsSync(migrated);
}

export async function setUp(folder: string): Promise<void> {
  const layout = layoutOf(folder);
  const hadLockFile = existsSync(layout.setUpLock);
  let unlock = lockFile(layout.setUpLock);
  for (; !unlock; unlock = lockFile(layout.setUpLock)) await sleep(LOOK_AGAIN_MS);
  try {
    if (needsSetUp(folder)) await takeNextSteps(folder, layout);
    unlock();
  } catch (error) {
    unlock();
    // A refused folder is left exactly as it was found. After a success the lock file stays, so that all waiting
    // processes lock the same file.
    if (!hadLockFile) rmSync(layout.setUpLock, { force: true });
    throw error;
  }
}

async function takeNextSteps(folder: string, layout: FolderLayout): Promise<void> {
  const { sqlite, draft, leveldb, migrated, endpoint } = layout;
  if (isFolder(leveldb) && [sqlite, migrated].some(existsSync))
    throw new Error(`It has both ${leveldb} and a later version's data. Move one of them away.`);
  // If the new database has been moved away, the old files are put back, to be migrated again.
  if (existsSync(migrated) && ![sqlite, draft].some(existsSync)) renameSync(migrated, leveldb);
  if (![sqlite, migrated].some(existsSync)) {
    await withOldItems(folder, layout, (items) => writeDraft(draft, items));
    flushFolder(folder);
    // After this rename the draft is the hall's data, and version 1 can no longer open the old files.
    if (isFolder(leveldb)) renameSync(leveldb, migrated);
  }
  if (!existsSync(sqlite)) renameSync(draft, sqlite);
  flushFolder(folder);
  const faults = existsSync(migrated) ? faultsOf(sqlite) : [];
  if (faults.length)
    throw new DamagedFolder(folder, [...faults, `To migrate the old files again, move ${sqlite} away.`]);
  // The old files are deleted, not kept as a backup, because they still hold names that have been erased.
  rmSync(migrated, { recursive: true, force: true });
  writeFileSync(leveldb, MARKER);
  rmSync(endpoint, { force: true });
  flushFolder(folder);
}

async function withOldItems(
  folder: string,
  layout: FolderLayout,
  use: (items: Item[]) => Promise<void>,
): Promise<void> {
  const { leveldb, endpoint } = layout;
  if (![leveldb, endpoint].some(existsSync)) return use([]);
  const reader = await import("./leveldb/items.ts");
  // LevelDB locks the same file in the same way, so this finds a hall of version 1 that is still running.
  const unlock = existsSync(join(leveldb, "LOCK")) ? lockFile(join(leveldb, "LOCK")) : () => {};
  if (!unlock) throw new FolderInUse(folder);
  try {
    const faults = reader.faultsOf(leveldb, { hasRun: existsSync(endpoint) });
    if (faults.length) throw new DamagedFolder(folder, faults);
    await use(reader.itemsIn(leveldb));
  } finally {
    unlock();
  }
}

/** Writes `items` to a new database, flushes it, and reads it back to compare. On any failure, it deletes the draft. */
async function writeDraft(draft: string, items: Item[]): Promise<void> {
  rmSync(draft, { recursive: true, force: true });
  try {
    mkdirSync(draft, { mode: 0o700 });
    createReceipt(draft);
    await withDatabase(new Database({ folder: draft, mode: "rwc" }), (database) => database.fill(items));
    const [fault] = faultsOf(draft);
    if (fault) throw new Error(fault);
    await withDatabase(new Database({ folder: draft }), (database) => compare(new SqliteStore(database), items));
    flushFolder(draft);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw error;
  }
}

function withDatabase(database: Database, use: (database: Database) => Promise<void>): Promise<void> {
  return use(database).finally(() => database.close());
}

async function compare(store: SqliteStore, items: Item[]): Promise<void> {
  const comparable = (item?: Item): unknown => item && { ...item, data: Buffer.from(item.data ?? "") };
  for (const item of items) {
    if (!isDeepStrictEqual(comparable(await store.get(item)), comparable(item)))
      throw new Error(`The item ${item.pk} ${item.sk} did not come through the migration, so nothing was changed.`);
  }
}

function flushFolder(path: string): void {
  // Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
