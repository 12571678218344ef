import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import pLimit from "p-limit";
import type { LogLine } from "../../functions/core/log.ts";
import { type OwnerKey, replaceOwnerKey } from "../../functions/desk/rooms.ts";
import { createApi, createSocketApi } from "../../functions/hall/api.ts";
import { createServices, type ServiceOptions } from "../../functions/hall/services.ts";
import { sweep } from "../../functions/hall/sweep.ts";
import { requireRoom } from "../../functions/rooms/store.ts";
import { refuseUnfinishedImport } from "../../functions/store/notes.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { BACKUP_PATH, serveBackup } from "./desk-backup.ts";
import { serveApi } from "./gateway.ts";
import { LocalSockets } from "./sockets.ts";
import type { ServedStorage } from "./storage.ts";

export interface BackendOptions extends Omit<ServiceOptions, "store" | "sockets" | "remembered"> {
  sweepEveryMs?: number;
}

export interface Backend {
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  firstOwnerKey(): Promise<OwnerKey | undefined>;
  closeSockets(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * How many requests are handled at once. The rest queue, and their time limit starts when their turn comes. Without a
 * limit, a crowd's requests would share one core until all timed out, leaving no time to accept connections.
 */
const HANDLED_AT_ONCE = 32;

function logErrors(line: LogLine): void {
  if (line.level === "ERROR") console.error(JSON.stringify(line));
}

/** What runs in Lambda on AWS: the handlers, and the sweeper on its schedule. */
export async function startBackend(storage: ServedStorage, options: BackendOptions): Promise<Backend> {
  const { sweepEveryMs = 60_000, log = logErrors, ...settings } = options;
  const sockets = new LocalSockets(settings.now);
  const serviceOptions = {
    ...settings,
    log,
    sockets,
    remembered: new Map(),
    store: storage.store,
    servesBackups: true,
  };
  await refuseUnfinishedImport(storage.store);
  const inTurn = pLimit(HANDLED_AT_ONCE);
  const [handleRequest, handleMessage] = [createApi(serviceOptions), createSocketApi(serviceOptions)];
  const api: typeof handleRequest = (event) => inTurn(handleRequest, event);
  const socketApi: typeof handleMessage = (event) => inTurn(handleMessage, event);

  let sweeping: Promise<unknown> | undefined;
  const sweeper = setInterval(() => {
    sweeping ??= sweep(serviceOptions).finally(() => {
      sweeping = undefined;
      storage.tidy?.();
    });
  }, sweepEveryMs);

  return {
    serve: (request, response) =>
      request.url === BACKUP_PATH && request.method === "GET"
        ? serveBackup(storage, settings.games, request, response)
        : serveApi(api, request, response),
    upgrade: (request, stream, head) => sockets.accept(socketApi, request, stream, head),
    async firstOwnerKey(): Promise<OwnerKey | undefined> {
      const main = await requireRoom(storage.store, MAIN_ROOM);
      return main.hostKeyHash ? undefined : replaceOwnerKey(createServices(serviceOptions), main);
    },
    closeSockets: () => sockets.stop(),
    async stop(): Promise<void> {
      clearInterval(sweeper);
      await sweeping;
    },
  };
}
