// The thread that holds the database. It reports once, when it has opened or failed to, and closes on any message.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openStorage } from "./emulator/dynalite.ts";
import { createEmulator } from "./emulator/server.ts";

export type Report = { endpoint: string } | { code?: string; message: string };

const parent = parentPort as MessagePort;

async function serve(path?: string): Promise<Report> {
  const storage = await openStorage(path);
  const server = createEmulator(storage).listen(0, "127.0.0.1");
  await once(server, "listening");
  parent.once("message", () => {
    server.close(() => storage.db.close());
    server.closeAllConnections();
  });
  return { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

function failure(error: Error): Report {
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return { code, message };
}

serve(workerData.path)
  .catch(failure)
  .then((report) => parent.postMessage(report));
