// A local hall's folder: where its files are, and how they are opened.
import { existsSync, mkdirSync } from "node:fs";
import { DamagedFolder, FolderInUse, FolderUnusable, isFolder, layoutOf } from "./layout.ts";
import { needsSetUp, setUp } from "./set-up.ts";
import { Database } from "./sqlite/database.ts";
import { faultsOf } from "./sqlite/inspect.ts";
import { lockFile } from "./sqlite/lock.ts";
import { salvage } from "./sqlite/salvage.ts";

export function holdsHall(folder: string): boolean {
  const { sqlite, leveldb, migrated } = layoutOf(folder);
  return [sqlite, leveldb, migrated].some(existsSync);
}

/** Makes the hall's database if there is none, or migrates an earlier version's. Other processes may have it open too. */
export async function openFolder(folder: string, flush?: boolean): Promise<Database> {
  const { sqlite } = layoutOf(folder);
  try {
    // Private, because it holds cards' codes and the seeds of open matches.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (needsSetUp(folder)) await setUp(folder);
    const faults = faultsOf(sqlite);
    if (faults.length) throw new DamagedFolder(folder, faults);
    return new Database({ folder: sqlite, flush });
  } catch (error) {
    if (error instanceof FolderUnusable || error instanceof FolderInUse) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "it is a file, not a folder." : message;
    throw new FolderUnusable(`Cannot keep the hall's data in ${folder}: ${cause}`);
  }
}

/** Only one hall may serve a folder, since each pushes only its own changes. Gives the way to let go. */
export function claimFolder(folder: string): () => void {
  const release = lockFile(layoutOf(folder).servingLock);
  if (!release) throw new FolderInUse(folder);
  return release;
}

/** A database in memory with all that can be read of `folder`, which is left as it is. */
export async function salvageFolder(folder: string): Promise<{ database: Database; losses: string[] }> {
  const { sqlite, leveldb, migrated } = layoutOf(folder);
  const old = existsSync(sqlite) ? undefined : [migrated, leveldb].find(isFolder);
  const { items, losses } = old ? (await import("./leveldb/items.ts")).salvage(old) : salvage(sqlite);
  const database = new Database();
  await database.fill(items);
  return { database, losses };
}
