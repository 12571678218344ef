import { statSync } from "node:fs";
import { join } from "node:path";

const FAULTS_SHOWN = 10;

export interface Layout {
  /** The folder of the database's files. */
  sqlite: string;
  /** The same while it is being made. */
  draft: string;
  /** Version 1's folder of LevelDB files. Now it is a plain file, which keeps that version from starting an empty hall. */
  leveldb: string;
  /** That folder, between its migration and its deletion. */
  migrated: string;
  /** Version 1 wrote its database's address here, so it shows that a hall has run. */
  endpoint: string;
  setUpLock: string;
  servingLock: string;
}

export function layoutOf(folder: string): Layout {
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
      "Restore a backup, or save what can be read: dice-hall export --force --out rescued.jsonl --data DIR",
    ];
    super(lines.join("\n"));
    this.faults = faults;
  }
}
