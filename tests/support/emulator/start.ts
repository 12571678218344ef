import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

/** A DynamoDB endpoint on 127.0.0.1, with its data in memory, on a thread of its own. */
export async function startEmulator() {
  // A thread does not inherit its parent's TypeScript loader.
  const loader = JSON.stringify(createRequire(import.meta.url).resolve("tsx/cjs"));
  const source = JSON.stringify(fileURLToPath(new URL("./worker.ts", import.meta.url)));
  const worker = new Worker(`require(${loader}); require(${source});`, { eval: true, execArgv: [] });
  const [endpoint] = await once(worker, "message");
  return { endpoint, close: () => worker.terminate() };
}
