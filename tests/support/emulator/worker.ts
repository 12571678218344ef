// The thread that runs the emulator. It reports its address once it listens.
import { createServer } from "node:http";
import { parentPort } from "node:worker_threads";
import { openStorage } from "./dynalite.ts";
import { createEmulator } from "./server.ts";

openStorage().then((storage) => {
  // No keep-alive timeout: closing an idle connection can race with the SDK's next use of it.
  const server = createServer({ keepAliveTimeout: 0 }, createEmulator(storage));
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}`));
});
