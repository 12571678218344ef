import { Damaged } from "../../../functions/store/item.ts";
import { Unavailable } from "../../../functions/store/retry.ts";

// What SQLite's errors mean to the hall. Their messages name no stored value.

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

/** The store's own error for one of SQLite's or the file system's. */
export function translate(error: SqliteError): Error {
  if (isBusy(error)) return new Unavailable("Another process is writing to the hall's data.", { cause: error });
  if (isDiskFailure(error)) return new Unavailable(`The disk is full or failing: ${error.message}.`, { cause: error });
  return codeOf(error) ? new Damaged(`Stored data is damaged: ${error.message}. Run dice-hall audit.`) : error;
}
