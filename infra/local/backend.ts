import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import pLimit from "p-limit";
import { createApi, createSocketApi } from "../../functions/api.ts";
import { type HallOptions, type LogLine, openHall } from "../../functions/hall.ts";
import { type OwnerKey, replaceOwnerKey } from "../../functions/host/rooms.ts";
import { roomWithId } from "../../functions/rooms.ts";
import { Store } from "../../functions/store/store.ts";
import { sweep } from "../../functions/sweep.ts";
import { refuseUnfinishedImport } from "../../functions/unfinished-import.ts";
import { MAIN_ROOM } from "../../shared/hall/house-rules.ts";
import { ensureTable, explain, LOCAL_TABLE, localClient, UNSIGNED } from "./client.ts";
import { serveApi } from "./gateway.ts";
import { LocalSockets } from "./sockets.ts";

export interface BackendOptions extends Omit<HallOptions, "store" | "sockets" | "remembered"> {
  sweepEveryMs?: number;
  /** False for another emulator than the hall's own. */
  ownsDatabase: boolean;
}

export interface Backend {
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  firstOwnerKey(): Promise<OwnerKey | undefined>;
  closeSockets(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Others wait in line, and their time limit starts with their turn. Handled all at once, a crowd's requests would share
 * one core until each ran out of time, and leave none of it for new connections.
 */
const HANDLED_AT_ONCE = 32;

function logErrors(line: LogLine): void {
  if (line.level === "ERROR") console.error(JSON.stringify(line));
}

/** What runs in Lambda on AWS: the handlers, and the sweeper on its schedule. */
export async function startBackend(endpoint: string, options: BackendOptions): Promise<Backend> {
  const { sweepEveryMs = 60_000, log = logErrors, ownsDatabase, ...settings } = options;
  const client = localClient(endpoint, ownsDatabase ? UNSIGNED : {});
  await ensureTable(client, LOCAL_TABLE).catch((error) => {
    throw new Error(`Cannot use the database at ${endpoint}: ${explain(error)}`);
  });
  const sockets = new LocalSockets(settings.now);
  const context = { ...settings, log, sockets, remembered: new Map(), store: new Store(client, LOCAL_TABLE) };
  await refuseUnfinishedImport(context.store).catch((error) => {
    client.destroy();
    throw error;
  });
  const inTurn = pLimit(HANDLED_AT_ONCE);
  const [handleRequest, handleMessage] = [createApi(context), createSocketApi(context)];
  const api: typeof handleRequest = (event) => inTurn(handleRequest, event);
  const socketApi: typeof handleMessage = (event) => inTurn(handleMessage, event);

  let sweeping: Promise<unknown> | undefined;
  const sweeper = setInterval(() => {
    sweeping ??= sweep(context).finally(() => {
      sweeping = undefined;
    });
  }, sweepEveryMs);

  return {
    serve: (request, response) => serveApi(api, request, response),
    upgrade: (request, stream, head) => sockets.accept(socketApi, request, stream, head),
    async firstOwnerKey(): Promise<OwnerKey | undefined> {
      const main = await roomWithId(context, MAIN_ROOM);
      return main.hostKeyHash ? undefined : replaceOwnerKey(openHall(context), main);
    },
    closeSockets: () => sockets.stop(),
    async stop(): Promise<void> {
      clearInterval(sweeper);
      await sweeping;
      client.destroy();
    },
  };
}
