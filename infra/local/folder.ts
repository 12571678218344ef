// A local hall's folder: where its files are, and how they are opened.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DamagedFolder, FolderInUse, FolderUnusable, isFolder, layoutOf } from "./layout.ts";
import { needsSetUp, setUp } from "./set-up.ts";
import { lockFile } from "./sqlite/connection.ts";
import { Database, type DatabaseOptions } from "./sqlite/database.ts";
import { isDiskFailure } from "./sqlite/failures.ts";
import { LOG_INDEX_FILE } from "./sqlite/files.ts";
import { faultsOf } from "./sqlite/inspect.ts";
import { salvage } from "./sqlite/salvage.ts";

/**
 * How long a starting hall waits for the serving lock. A command may hold it briefly, to find out whether a hall is
 * running.
 */
const WAIT_FOR_CLAIM_MS = 200;

export function holdsHall(folder: string): boolean {
  const { sqlite, leveldb, migrated } = layoutOf(folder);
  return [sqlite, leveldb, migrated].some(existsSync);
}

function isServed(folder: string): boolean {
  const { servingLock } = layoutOf(folder);
  if (!existsSync(servingLock)) return false;
  const release = lockFile(servingLock);
  release?.();
  return !release;
}

function explainOpenFailure(folder: string, error: NodeJS.ErrnoException): Error {
  if (error instanceof FolderUnusable || error instanceof FolderInUse) return error;
  const advice = isDiskFailure(error) ? ". The disk may be full, or not yours to write to." : "";
  const cause = error.code === "EEXIST" ? "it is a file, not a folder." : error.message + advice;
  return new FolderUnusable(`Cannot keep the hall's data in ${folder}: ${cause}`);
}

/** Makes the hall's database if there is none, or migrates an earlier version's. Other processes may have it open too. */
export async function openFolder(folder: string, options: Omit<DatabaseOptions, "folder"> = {}): Promise<Database> {
  const { sqlite } = layoutOf(folder);
  try {
    if (pathToFileURL(folder).host) throw new Error("SQLite is not safe on a network drive. Move it to this computer.");
    // Private, because it holds cards' codes and the seeds of open matches.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (needsSetUp(folder)) await setUp(folder);
    // SQLite would make a second index of the log, and this process and the running hall would then overwrite each
    // other's changes.
    if (!existsSync(join(sqlite, LOG_INDEX_FILE)) && isServed(folder))
      throw new Error(`${LOG_INDEX_FILE} was deleted while the hall was running. Restart the hall.`);
    const faults = faultsOf(sqlite);
    if (faults.length) throw new DamagedFolder(folder, faults);
    return new Database({ folder: sqlite, ...options });
  } catch (error) {
    throw explainOpenFailure(folder, error as Error);
  }
}

/**
 * Opens a folder and takes its serving lock, which `release` frees. Only one hall may serve a folder, since each pushes
 * only its own changes to sockets.
 */
export async function claimFolder(folder: string, flush?: boolean): Promise<{ database: Database; release(): void }> {
  if (isServed(folder)) throw new FolderInUse(folder);
  const database = await openFolder(folder, { flush });
  const release = lockFile(layoutOf(folder).servingLock, WAIT_FOR_CLAIM_MS);
  if (release) return { database, release };
  database.close();
  throw new FolderInUse(folder);
}

/** A database in memory with all that can be read of `folder`, which is left as it is. */
export async function salvageFolder(folder: string): Promise<{ database: Database; losses: string[] }> {
  const { sqlite, leveldb, migrated } = layoutOf(folder);
  const old = existsSync(sqlite) ? undefined : [migrated, leveldb].find(isFolder);
  const { items, losses } = old ? (await import("./leveldb/items.ts")).salvage(old) : salvage(sqlite);
  if (!items.length) throw new Error(`Nothing can be read in ${folder}, so nothing was written. Restore a backup.`);
  const database = new Database();
  await database.fill(items);
  return { database, losses };
}
