#!/usr/bin/env node
import { run } from "./run.ts";

// The lockfile pins an SDK that supports this Node, so its notice about later versions would only bury our own output.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

// A reader such as `head` may stop listening at any time.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

process.exitCode = await run(process.argv.slice(2), process);
