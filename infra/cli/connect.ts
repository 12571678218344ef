import { resolve } from "node:path";
import type { Services } from "../../functions/core/services.ts";
import { createServices } from "../../functions/hall/services.ts";
import { COMMAND_TIME_LIMIT_MS } from "../../functions/store/retry.ts";
import type { Store } from "../../functions/store/store.ts";
import { gamesFrom } from "../games/load.ts";
import { holdsHall, openFolder, salvageFolder } from "../local/folder.ts";
import { DamagedFolder, FolderUnusable } from "../local/layout.ts";
import type { Database } from "../local/sqlite/database.ts";
import { runPendingScrub, storageOn } from "../local/storage.ts";
import { DEFAULT_FOLDER, type Flags } from "./call.ts";
import { UsageError } from "./terminal.ts";

interface Access {
  /** Creates a local hall if there is none yet. */
  create?: boolean;
  /** The command only reads, and sees a folder as it is at one moment. */
  snapshot?: boolean;
  /** If given, a damaged folder is read as far as possible, and this is called with a report of what was lost. */
  onSalvage?: (report: string) => void;
}

/** Runs `work` on the hall that the flags name. */
export async function withStore<Result>(
  flags: Flags,
  work: (store: Store) => Promise<Result>,
  access: Access = {},
): Promise<Result> {
  const { table, region, data, dynamodb } = flags;
  if (data && (table || dynamodb)) throw new UsageError(`Give --data or --${table ? "table" : "dynamodb"}, not both.`);
  if (region && (!table || dynamodb)) throw new UsageError("--region is for a deployed hall, named with --table.");
  // The AWS SDK is slow to load, so it is imported only for DynamoDB.
  if (table || dynamodb) return (await import("./connect-dynamodb.ts")).withDynamoDb(flags, work, access.create);

  const database = await databaseIn(resolve(data ?? DEFAULT_FOLDER), access);
  const { store, close } = storageOn(database, COMMAND_TIME_LIMIT_MS);
  try {
    if (!access.snapshot) runPendingScrub(database);
    return await work(store);
  } finally {
    close();
  }
}

/** Like `withStore`, for work that calls the handlers' own functions, with the games that `--games` names. */
export function withServices<Result>(flags: Flags, work: (services: Services) => Promise<Result>): Promise<Result> {
  const games = gamesFrom(flags).catalogue;
  return withStore(flags, (store) => work(createServices({ store, games })));
}

async function databaseIn(folder: string, { create, snapshot, onSalvage }: Access): Promise<Database> {
  if (!create && !holdsHall(folder)) {
    throw new Error(`There is no hall in ${folder}. Name a local hall with --data, or a deployed one with --table.`);
  }
  try {
    return await openFolder(folder, { mode: snapshot ? "ro" : "rw" });
  } catch (error) {
    if (!onSalvage || !(error instanceof FolderUnusable)) throw error;
    const { database, losses } = await salvageFolder(folder);
    const heading = `The hall in ${folder} cannot be opened, so its files were read as far as they can be.`;
    onSalvage([heading, ...(error instanceof DamagedFolder ? error.faults : [error.message]), ...losses].join("\n"));
    return database;
  }
}
