// The thread that runs the emulator. It reports its address once it listens.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { parentPort } from "node:worker_threads";
import { openStorage } from "./dynalite.ts";
import { createEmulator } from "./protocol.ts";

openStorage().then((storage) => {
  const emulate = createEmulator(storage);
  // No keep-alive timeout: closing an idle connection can race with the SDK's next use of it.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const reply = ({ status, json }) => {
      response.statusCode = status;
      response.setHeader("content-type", "application/x-amz-json-1.0").end(JSON.stringify(json));
    };
    // A client that hangs up in the middle of its request gets no reply.
    text(request).then(
      (body) => emulate(String(request.headers["x-amz-target"]), body).then(reply),
      () => response.destroy(),
    );
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}`));
});
