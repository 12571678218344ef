import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import type { OwnerKey } from "../../functions/desk/rooms.ts";
import type { Store } from "../../functions/store/store.ts";
import { hasOwnGames, type LoadedGames, loadGames } from "../games/load.ts";
import { type Backend, type BackendOptions, startBackend } from "./backend.ts";
import { isEveryAddress, networkUrls } from "./network.ts";
import { buildSiteFiles, createSite, refuse, type Site } from "./site.ts";
import { Database } from "./sqlite/database.ts";
import { type ServedStorage, serveFolder, storageOn } from "./storage.ts";

interface LocalHallOptions extends Omit<BackendOptions, "games" | "address"> {
  /** By default, every built-in game. */
  games?: LoadedGames;
  /** By default, any free port. */
  port?: number;
  host?: string;
  /** The folder for the data. With neither this nor `dynamodb`, it is kept in memory. */
  data?: string;
  /** False only to measure what flushing each write to the disk costs. */
  flush?: boolean;
  /** The URL of a DynamoDB emulator, to use in place of a folder. */
  dynamodb?: string;
}

export interface LocalHall {
  url: string;
  /** Where other devices can open it, the likeliest first. Empty unless it listens on every address. */
  networkUrls: string[];
  store: Store;
  /** Makes and returns the owner's key, or undefined if the hall already has one. Only its hash is stored. */
  firstOwnerKey(): Promise<OwnerKey | undefined>;
  close(): Promise<void>;
}

/**
 * The listen backlog. A whole school may connect at once, and beyond Node's default of 511, connections would time out.
 */
const CONNECTIONS_WAITING = 4096;
const TIME_TO_FINISH_REQUESTS_MS = 2000;

async function openStorage({ dynamodb, data, flush }: LocalHallOptions): Promise<ServedStorage> {
  // Only an emulator needs the SDK, which is slow to load.
  if (dynamodb) return (await import("./dynamodb.ts")).serveEmulator(dynamodb);
  return data ? serveFolder(data, flush) : storageOn(new Database());
}

/** The whole system in one process: page, API, sweeper and database. */
export async function startHall(options: LocalHallOptions = {}): Promise<LocalHall> {
  const { port = 0, host = "127.0.0.1", data, flush, dynamodb, games = loadGames(), ...settings } = options;
  // The page is built while the database is opened.
  const files = buildSiteFiles(settings.title, games);
  const site = createSite(files);
  // An owner's view that does not compile must stop the hall before it opens.
  if (hasOwnGames(games)) await files;
  const storage = await openStorage(options);
  // Looked up each time, since a laptop may change networks while its hall runs.
  const address = (): string | undefined => networkUrls(bound)[0];
  const backend = await startBackend(storage, { ...settings, address, games: games.catalogue }).catch((error) => {
    storage.close();
    throw error;
  });
  const server = createHallServer(site, backend);

  async function close(): Promise<void> {
    const timeout = setTimeout(() => server.closeAllConnections(), TIME_TO_FINISH_REQUESTS_MS);
    await Promise.all([new Promise((resolve) => server.close(resolve)), backend.closeSockets()]);
    clearTimeout(timeout);
    await backend.stop();
    storage.close();
  }

  await listen(server, port, host).catch(async (error) => {
    await close();
    throw error;
  });
  const bound = server.address() as AddressInfo;
  return {
    url: urlOf(bound),
    networkUrls: networkUrls(bound),
    store: storage.store,
    firstOwnerKey: backend.firstOwnerKey,
    close,
  };
}

function createHallServer(site: Site, backend: Backend): Server {
  const server = createServer((request, response) => {
    const serve = request.url?.startsWith("/api/") ? backend.serve : site;
    serve(request, response).catch((error) => {
      console.error(`A request failed: ${error.message}`);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, "The hall could not answer.");
    });
  });
  return server.on("upgrade", (request, stream, head) => {
    if (request.headers.upgrade?.toLowerCase() === "websocket") backend.upgrade(request, stream, head);
    else serveWithoutUpgrade(server, request, stream, head);
  });
}

/**
 * Some clients, such as Java's, send "Upgrade: h2c" with a plain request. Node treats that as an upgrade, so this feeds
 * the request back to the server without the header.
 */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  const { upgrade: _, ...headers } = request.headers;
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines.join("")}\r\n`;
  stream.unshift(Buffer.concat([Buffer.from(start, "latin1"), head]));
  server.emit("connection", stream);
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen({ port, host, backlog: CONNECTIONS_WAITING }), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
    if (code === "EACCES") throw new Error(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw new Error(`Cannot listen on ${host}. Give --host one of this machine's addresses. (${message})`);
  }
}

function urlOf({ address, port }: AddressInfo): string {
  const host = isEveryAddress(address) ? "127.0.0.1" : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
