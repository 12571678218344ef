import { DatabaseSync } from "@photostructure/sqlite";
import { isBusy } from "./failures.ts";

/**
 * Locks a file, which stays empty, and gives the way to unlock it. None, if another holds it.
 * The lock is the operating system's, and goes with its process, so it is never stale.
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
