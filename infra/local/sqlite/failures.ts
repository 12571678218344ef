import { Damaged } from "../../../functions/store/item.ts";
import { Unavailable } from "../../../functions/store/retry.ts";

// Classifies SQLite's errors. Their messages quote no stored value, so they are safe to log.

const PRIMARY_CODE = 0xff;
const CODES = { busy: 5, readOnly: 8, io: 10, full: 13, cannotOpen: 14, protocol: 15 };
/** A file ends before a page that it should have. */
const SHORT_READ = 522;

interface SqliteError extends NodeJS.ErrnoException {
  errcode?: number;
  sqliteExtendedCode?: number;
}

const codeOf = (error: unknown): number => ((error as SqliteError).errcode ?? 0) & PRIMARY_CODE;

/** Another process has the lock. */
export const isBusy = (error: unknown): boolean => [CODES.busy, CODES.protocol].includes(codeOf(error));

/** The disk is full or failing, or the hall may not write to it. */
export function isDiskFailure(error: SqliteError): boolean {
  const isOfSqlite = [CODES.readOnly, CODES.io, CODES.full, CODES.cannotOpen].includes(codeOf(error));
  return error.syscall !== undefined || (isOfSqlite && error.sqliteExtendedCode !== SHORT_READ);
}

/** Turns an error of SQLite or of the file system into the store's `Unavailable` or `Damaged`. */
export function translate(error: SqliteError): Error {
  if (isBusy(error)) return new Unavailable("Another process is writing to the hall's data.", { cause: error });
  if (isDiskFailure(error)) return new Unavailable(`The disk is full or failing: ${error.message}.`, { cause: error });
  return codeOf(error) ? new Damaged(`Stored data is damaged: ${error.message}. Run npx dice-hall audit.`) : error;
}
