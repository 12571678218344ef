#!/usr/bin/env node
import { once } from "node:events";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { FROM_SOURCE } from "../core/root.ts";
import { run } from "./run.ts";
import { say } from "./terminal.ts";

/** The commands that read all of a hall's data, and so may run out of memory. */
const READ_ALL_DATA = ["audit", "export", "import"];
const OUT_OF_MEMORY =
  "The command ran out of memory. Allow it more, as with NODE_OPTIONS=--max-old-space-size=4096, and run it again.";

/**
 * Runs a command on a worker thread. If a worker runs out of heap, we can say so; if the main thread does, Node aborts.
 */
async function runOnThread(argv: string[]): Promise<number> {
  try {
    const [exitCode] = await once(startThread(argv), "exit");
    return exitCode;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    say(process.stderr, OUT_OF_MEMORY);
    return 1;
  }
}

function startThread(argv: string[]): Worker {
  const options = { argv, execArgv: [], workerData: { isTTY: process.stderr.isTTY } };
  if (!FROM_SOURCE) return new Worker(new URL("./main.js", import.meta.url), options);
  // A thread does not inherit its parent's TypeScript loader.
  const loader = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const main = JSON.stringify(new URL("./main.ts", import.meta.url));
  const script = `import(${loader}).then((tsx) => { tsx.register(); return import(${main}); });`;
  return new Worker(script, { ...options, eval: true });
}

// The lockfile pins an SDK that supports this Node, so its notice about later versions would only bury our own output.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

// A reader such as `head` may stop listening at any time.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// A worker thread's streams have no `isTTY` or `fd`, so these are set to the main thread's.
if (!isMainThread) {
  process.stderr.isTTY = workerData.isTTY;
  process.stdout.fd = 1;
}

const words = process.argv.slice(2);
const needsThread = isMainThread && READ_ALL_DATA.includes(words[0] ?? "");
process.exitCode = await (needsThread ? runOnThread(words) : run(words, process));
