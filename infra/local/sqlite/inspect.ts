// Checks a database's files read-only, before they are opened for writing. A writable connection would merge a damaged
// write-ahead log into the main file, and then delete the log.
import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Connection, connect, disconnect, eachRow } from "./connection.ts";
import { isBusy, isDiskFailure } from "./failures.ts";
import { LOG_FILE, LOG_INDEX_FILE, MAIN_FILE, RECEIPT_FILE, readReceipt } from "./files.ts";
import { COLUMNS, passesChecksum, storedChecksum } from "./rows.ts";

const MOST_FAULTS = 10;

/** A sentence for each thing that is wrong with the database in `folder`. Throws if the disk itself fails. */
export function faultsOf(folder: string): string[] {
  const isMissing = (name: string): boolean => !existsSync(join(folder, name));
  const missing = [MAIN_FILE, RECEIPT_FILE].filter(isMissing);
  if (missing.length) return missing.map((name) => `${name} is missing.`);
  // SQLite would take an empty main file for a new database, and delete the log.
  if (!statSync(join(folder, MAIN_FILE)).size) return [`${MAIN_FILE} is empty.`];
  // The receipt is read first, because a running hall writes it last.
  const acknowledged = readReceipt(folder);
  if (acknowledged === undefined) return [`${RECEIPT_FILE} is damaged.`];

  const madeByReading = [LOG_FILE, LOG_INDEX_FILE].filter(isMissing);
  const faults = faultsInside(folder, acknowledged);
  if (faults.length) for (const name of madeByReading) rmSync(join(folder, name), { force: true });
  return faults;
}

function faultsInside(folder: string, acknowledged: number): string[] {
  let connection: Connection | undefined;
  try {
    connection = connect(join(folder, MAIN_FILE), "ro");
    connection.exec("BEGIN");
    const { commits, checksum } = connection.prepare("SELECT commits, checksum, needs_scrub FROM tally").get() ?? {};
    if (commits < acknowledged) {
      const lost = `the last ${acknowledged - commits} acknowledged changes cannot be read`;
      return [`${LOG_FILE} is missing, damaged or cut short: ${lost}.`];
    }
    const faults = faultsOfRows(connection, checksum);
    if (faults.length) return faults;
    const { integrity_check: finding } = connection.prepare("PRAGMA hall.integrity_check(1)").get();
    return finding === "ok" ? [] : [`${MAIN_FILE} is damaged: ${finding.split("\n").at(-1)}.`];
  } catch (error) {
    if (isBusy(error) || isDiskFailure(error as Error)) throw error;
    return [`${MAIN_FILE} is damaged or cut short: ${(error as Error).message}.`];
  } finally {
    if (connection) disconnect(connection);
  }
}

function faultsOfRows(connection: Connection, tallied: number): string[] {
  const faults: string[] = [];
  let checksum = 0;
  for (const row of eachRow(connection, `SELECT ${COLUMNS} FROM items`)) {
    checksum ^= storedChecksum(row);
    if (!passesChecksum(row) && faults.length < MOST_FAULTS)
      faults.push(`${MAIN_FILE} is damaged in the item ${row[0]} ${row[1]}.`);
  }
  if (!faults.length && checksum !== tallied) return [`${MAIN_FILE} lacks some items, or has old versions of them.`];
  return faults;
}
