import type { Patience } from "../../functions/store/retry.ts";
import { Store } from "../../functions/store/store.ts";
import { claimFolder, openFolder } from "./folder.ts";
import { layoutOf } from "./layout.ts";
import { Database } from "./sqlite/database.ts";
import { SqliteTable } from "./sqlite/table.ts";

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

export function storageOn(database: Database, patience?: Patience): Storage {
  return { store: new Store(new SqliteTable(database, patience)), close: () => database.close() };
}

export async function serveFolder(folder: string, flush?: boolean): Promise<ServedStorage> {
  const database = await openFolder(folder, flush);
  let release: () => void;
  try {
    release = claimFolder(folder);
  } catch (error) {
    database.close();
    throw error;
  }
  const { store } = storageOn(database);
  // A kill may have come between an erasure and its scrub. A hall whose disk is full opens all the same, to be read.
  await store.scrub().catch(() => {});
  return {
    store,
    snapshot: () => storageOn(new Database({ folder: layoutOf(folder).sqlite }).freeze()),
    tidy: () => database.scrubIfNeeded(),
    close(): void {
      database.close();
      release();
    },
  };
}
