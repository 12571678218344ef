import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { FROM_SOURCE } from "../root.ts";
import type { Report } from "./database-worker.ts";

export interface Database {
  endpoint: string;
  close(): Promise<void>;
}

class FolderHeld extends Error {}

const storageIn = (folder: string): string => join(folder, "database");
const endpointFileIn = (folder: string): string => join(folder, "endpoint");

export function holdsHall(folder: string): boolean {
  return existsSync(storageIn(folder));
}

/** A DynamoDB endpoint on 127.0.0.1, with its data in `folder`, or else in memory. It runs on a thread of its own. */
export async function openDatabase({ folder }: { folder?: string } = {}): Promise<Database> {
  const unusable = (cause: string): Error => new Error(`Cannot keep the hall's data in ${folder}: ${cause}`);
  if (folder !== undefined) {
    // Private, because it holds the seeds of open matches.
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => {
      throw unusable(error.code === "EEXIST" ? "it is a file, not a folder." : error.message);
    });
  }
  const worker = startWorker(folder && storageIn(folder));
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  const [report] = (await once(worker, "message")) as [Report];
  if (!("endpoint" in report)) {
    // The lock is the operating system's, and goes with its process, so it is never stale.
    if (report.code !== "LEVEL_LOCKED") throw unusable(report.message);
    throw new FolderHeld(`Another hall is using ${folder}. Stop it, or choose another folder with --data.`);
  }
  if (folder) await writeFile(endpointFileIn(folder), report.endpoint);
  return {
    endpoint: report.endpoint,
    async close(): Promise<void> {
      worker.postMessage("close");
      await exited;
    },
  };
}

/** A database that someone else runs, and so closes. */
export function databaseAt(endpoint: string): Database {
  return { endpoint, close: async () => {} };
}

/** The database in `folder`: through the hall that is running on it, if one is. */
export async function shareDatabase(folder: string): Promise<Database> {
  try {
    return await openDatabase({ folder });
  } catch (error) {
    if (!(error instanceof FolderHeld)) throw error;
    return databaseAt(await readFile(endpointFileIn(folder), "utf8"));
  }
}

function startWorker(path?: string): Worker {
  const options = { workerData: { path }, execArgv: [] };
  if (!FROM_SOURCE) return new Worker(new URL("./database-worker.js", import.meta.url), options);
  // Run from source, and a thread does not inherit its parent's TypeScript loader.
  const loader = JSON.stringify(createRequire(import.meta.url).resolve("tsx/cjs"));
  const source = JSON.stringify(fileURLToPath(new URL("./database-worker.ts", import.meta.url)));
  return new Worker(`require(${loader}); require(${source});`, { ...options, eval: true });
}
