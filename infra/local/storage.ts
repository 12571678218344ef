import type { RetryBudget } from "../../functions/store/retry.ts";
import type { Store } from "../../functions/store/store.ts";
import { claimFolder } from "./folder.ts";
import { layoutOf } from "./layout.ts";
import { Database } from "./sqlite/database.ts";
import { SqliteStore } from "./sqlite/store.ts";

/** A store, and a function that closes its database or client. */
export interface Storage {
  store: Store;
  close(): void;
}

export interface ServedStorage extends Storage {
  /** Opens a read-only view of the data as it is now, unaffected by later writes. Only a hall in a folder has this. */
  snapshot?(): Storage;
  /** Retries a `Database.scrub` that another connection had blocked. */
  tidy?(): void;
}

export function storageOn(database: Database, budget?: RetryBudget): Storage {
  return { store: new SqliteStore(database, budget), close: () => database.close() };
}

/** Runs any pending `Database.scrub`. A failure is logged, not thrown, and the scrub stays pending. */
export function runPendingScrub(database: Database): void {
  try {
    database.scrub();
  } catch (error) {
    console.error((error as Error).message);
  }
}

export async function serveFolder(folder: string, flush?: boolean): Promise<ServedStorage> {
  const { database, release } = await claimFolder(folder, flush);
  runPendingScrub(database);
  return {
    store: new SqliteStore(database),
    snapshot: () => storageOn(new Database({ folder: layoutOf(folder).sqlite, mode: "ro" })),
    tidy: () => runPendingScrub(database),
    close(): void {
      runPendingScrub(database);
      release();
      database.close();
    },
  };
}
