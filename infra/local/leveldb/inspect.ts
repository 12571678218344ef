// Checks LevelDB's files by reading alone. LevelDB itself skips what fails a checksum, and misreads some journals.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Damage } from "./bytes.ts";
import { checksumOf } from "./bytes.ts";
import { readJournal, sequencesOf } from "./journal.ts";
import { type Manifest, manifestOf } from "./manifest.ts";
import { readSortedFile } from "./sorted-file.ts";

/** Files that hold no data: LevelDB's lock, its text logs, and what it writes before a database exists. */
const HOLDS_NO_DATA = /^(LOCK|LOG|LOG\.old|MANIFEST-000001|000001\.dbtmp)$/;

/** The file in which a hall of format 2 noted the number of its last acknowledged change. */
const RECEIPT = "RECEIPT";

const fileName = (number: number, extension: string): string => `${String(number).padStart(6, "0")}.${extension}`;

export function dataFilesIn(path: string): string[] {
  return existsSync(path) ? readdirSync(path).filter((name) => !HOLDS_NO_DATA.test(name)) : [];
}

/** Oldest first. */
export function numberedFilesIn(path: string, extension: "log" | "ldb"): string[] {
  const names = dataFilesIn(path).filter((name) => name === fileName(Number.parseInt(name, 10), extension));
  return names.sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10));
}

/** A sentence for each thing that is wrong with the database in `path`. */
export function faultsOf(path: string, { hasRun = false } = {}): string[] {
  if (!dataFilesIn(path).length) return hasRun ? ["A hall has run here, but its database's files are missing."] : [];
  const inspection = new FileInspection(path);
  const acknowledged = inspection.receipt();
  const manifest = inspection.manifest();
  inspection.sortedFiles(manifest);
  inspection.logs(manifest, acknowledged);
  return inspection.faults;
}

/** The files that hold an undamaged database's current data. Any others are leftovers, and may hold deleted items. */
export function liveFilesIn(path: string): { sorted: string[]; logs: string[] } {
  const manifest = new FileInspection(path).manifest();
  return {
    sorted: [...(manifest?.sortedFiles.keys() ?? [])].map((number) => fileName(number, "ldb")),
    logs: numberedFilesIn(path, "log").filter((name) => Number.parseInt(name, 10) >= (manifest?.firstLog ?? 0)),
  };
}

class FileInspection {
  readonly faults: string[] = [];
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /**
   * The number of the last acknowledged change. Undefined if there is no receipt, as in a folder of format 1.
   */
  receipt(): number | undefined {
    const file = existsSync(join(this.#path, RECEIPT)) && this.#read(RECEIPT);
    if (!file) return;
    return sequenceOnReceipt(file) ?? this.#fault(`${RECEIPT} is damaged.`);
  }

  manifest(): Manifest | undefined {
    const current = this.#read("CURRENT")?.toString();
    if (current === undefined) return;
    if (!/^MANIFEST-\d+\n$/.test(current)) return this.#fault("CURRENT is damaged.");
    const name = current.trim();
    const file = this.#read(name);
    if (!file) return;
    // An unreadable last edit is harmless if every file that the earlier edits list is still there.
    const { records, damage, tail } = readJournal(file);
    const manifest = manifestOf(records);
    this.#damaged(name, damage);
    if (damage.length) return;
    if (manifest.firstLog === undefined) return this.#fault(`${name} is damaged or cut short.`);
    const isPresent = (number: number, extension: string): boolean =>
      existsSync(join(this.#path, fileName(number, extension)));
    const isWhole =
      isPresent(manifest.firstLog, "log") && [...manifest.sortedFiles.keys()].every((file) => isPresent(file, "ldb"));
    if (tail && manifest.firstLog && !isWhole) return this.#fault(`${name} is damaged or cut short.`);
    return manifest;
  }

  sortedFiles(manifest?: Manifest): void {
    const names = manifest
      ? [...manifest.sortedFiles.keys()].map((number) => fileName(number, "ldb"))
      : numberedFilesIn(this.#path, "ldb");
    for (const name of names) {
      const file = this.#read(name);
      if (!file) continue;
      const size = manifest?.sortedFiles.get(Number.parseInt(name, 10)) ?? file.length;
      if (file.length === size) this.#damaged(name, readSortedFile(file).damage);
      else this.#fault(`${name} has ${file.length} bytes, and should have ${size}.`);
    }
  }

  logs(manifest: Manifest | undefined, acknowledged: number | undefined): void {
    const firstLog = manifest?.firstLog ?? 0;
    const names = new Set(firstLog ? [fileName(firstLog, "log")] : []);
    for (const name of numberedFilesIn(this.#path, "log")) if (Number.parseInt(name, 10) >= firstLog) names.add(name);

    let reached: number | undefined;
    for (const name of names) {
      const { records, damage, tail } = readJournal(this.#read(name) ?? Buffer.alloc(0));
      this.#damaged(name, damage);
      if (tail && acknowledged === undefined && !tail.looksInterrupted) {
        this.#fault(`${name} is damaged or cut short at byte ${tail.offset}.`);
      }
      for (const { first, last } of records.map(sequencesOf)) {
        const followsGap = reached !== undefined && first !== reached + 1;
        if (followsGap && !damage.length) this.#fault(`The changes before number ${first} in ${name} are missing.`);
        reached = last;
      }
    }
    reached ??= manifest?.lastSequence;
    if (reached !== undefined && acknowledged !== undefined && reached < acknowledged) {
      const newest = [...names].at(-1) ?? "The journal";
      this.#fault(`${newest} ends too soon: the last ${acknowledged - reached} acknowledged changes cannot be read.`);
    }
  }

  #read(name: string): Buffer | undefined {
    try {
      return readFileSync(join(this.#path, name));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return this.#fault(code === "ENOENT" ? `${name} is missing.` : `${name} cannot be read (${code}).`);
    }
  }

  #damaged(name: string, damage: Damage[]): void {
    for (const { offset, bytes } of damage)
      this.#fault(`${name} is damaged in bytes ${offset} to ${offset + bytes.length}.`);
  }

  #fault(sentence: string): undefined {
    this.faults.push(sentence);
  }
}

function textOf(sequence: number): string {
  const digits = String(sequence).padStart(16, "0");
  return `${digits} ${checksumOf(Buffer.from(digits)).toString(16).padStart(8, "0")}\n`;
}

/** The sequence number in a receipt file, or undefined if its checksum is wrong. */
function sequenceOnReceipt(file: Buffer): number | undefined {
  const sequence = Number.parseInt(file.toString(), 10);
  return file.toString() === textOf(sequence) ? sequence : undefined;
}
