#!/usr/bin/env node
import { isMainThread, workerData } from "node:worker_threads";
import { run } from "./run.ts";
import { runOnThread } from "./thread.ts";

const READ_ALL_DATA = ["audit", "export", "import"];

// The lockfile pins an SDK that supports this Node, so its notice about later versions would only bury our own output.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

// A reader such as `head` may stop listening at any time.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// A thread's streams do not know what they lead to.
if (!isMainThread) {
  process.stderr.isTTY = workerData.isTTY;
  process.stdout.fd = 1;
}

const words = process.argv.slice(2);
const needsThread = isMainThread && READ_ALL_DATA.includes(words[0] ?? "");
process.exitCode = await (needsThread ? runOnThread(words) : run(words, process));
