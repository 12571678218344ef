import { statSync } from "node:fs";
import { join } from "node:path";

const FAULTS_SHOWN = 10;

/** The paths inside a local hall's data folder. */
export interface FolderLayout {
  /** The folder of the database's files. */
  sqlite: string;
  /** Where a new database is built, before it is renamed to `sqlite`. */
  draft: string;
  /**
   * Version 1's folder of LevelDB files. Once set-up is done, a plain file takes its place. That marks the folder as
   * ready, and stops version 1 from starting an empty hall there.
   */
  leveldb: string;
  /** Where the LevelDB folder is moved once it is migrated, until it is deleted. */
  migrated: string;
  /** A file that version 1 wrote when it started. It shows that a hall has run here. */
  endpoint: string;
  setUpLock: string;
  servingLock: string;
}

export function layoutOf(folder: string): FolderLayout {
  return {
    sqlite: join(folder, "sqlite"),
    draft: join(folder, "sqlite.new"),
    leveldb: join(folder, "database"),
    migrated: join(folder, "database.migrated"),
    endpoint: join(folder, "endpoint"),
    setUpLock: join(folder, "set-up.lock"),
    servingLock: join(folder, "serving.lock"),
  };
}

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`Another hall is using ${folder}. Stop it, or choose another folder with --data.`);
  }
}

/** The folder is damaged, or its disk is. `salvageFolder` may still read it. */
export class FolderUnusable extends Error {}

export class DamagedFolder extends FolderUnusable {
  readonly faults: string[];

  constructor(folder: string, faults: string[]) {
    const lines = [
      `The hall's data in ${folder} is damaged or incomplete, and was left as it is.`,
      ...faults.slice(0, FAULTS_SHOWN),
      "Restore a backup, or save what can be read: npx dice-hall export --force --out rescued.jsonl --data DIR",
    ];
    super(lines.join("\n"));
    this.faults = faults;
  }
}
