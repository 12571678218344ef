import type { RetryBudget } from "../../functions/store/retry.ts";
import type { Store } from "../../functions/store/store.ts";
import { claimFolder } from "./folder.ts";
import { layoutOf } from "./layout.ts";
import { Database } from "./sqlite/database.ts";
import { SqliteStore } from "./sqlite/store.ts";

/** A store, and the way to let go of what is behind it. */
export interface Storage {
  store: Store;
  close(): void;
}

export interface ServedStorage extends Storage {
  /** The data as it is at this moment, whatever is played meanwhile. Only a folder has one. */
  snapshot?(): Storage;
  /** Tries again a scrub that had to wait. */
  tidy?(): void;
}

export function storageOn(database: Database, budget?: RetryBudget): Storage {
  return { store: new SqliteStore(database, budget), close: () => database.close() };
}

/** Does a scrub that had to wait. One that fails again is still owed, and stops nothing else. */
export function catchUpOnScrub(database: Database): void {
  try {
    database.scrub();
  } catch (error) {
    console.error((error as Error).message);
  }
}

export async function serveFolder(folder: string, flush?: boolean): Promise<ServedStorage> {
  const { database, release } = await claimFolder(folder, flush);
  catchUpOnScrub(database);
  return {
    store: new SqliteStore(database),
    snapshot: () => storageOn(new Database({ folder: layoutOf(folder).sqlite, mode: "ro" })),
    tidy: () => catchUpOnScrub(database),
    close(): void {
      catchUpOnScrub(database);
      release();
      database.close();
    },
  };
}
