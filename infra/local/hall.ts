import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { createApi } from "../../functions/api.ts";
import type { HallOptions, LogLine } from "../../functions/hall.ts";
import { Store } from "../../functions/store/store.ts";
import { sweep } from "../../functions/sweep.ts";
import { SECURITY_HEADERS } from "../security-headers.ts";
import { ensureTable, LOCAL_TABLE, localClient } from "./client.ts";
import { openDatabase } from "./database.ts";
import { serveApi } from "./gateway.ts";
import { createSite, refuse } from "./site.ts";

export interface LocalHallOptions extends Omit<HallOptions, "store"> {
  /** By default, any free port. */
  port?: number;
  host?: string;
  /** The folder for the data. With neither this nor `dynamodb`, it is kept in memory. */
  data?: string;
  /** The URL of another emulator, to use in place of our own. */
  dynamodb?: string;
  sweepEveryMs?: number;
}

export interface LocalHall {
  url: string;
  /** Of the hall's DynamoDB. */
  endpoint: string;
  close(): Promise<void>;
}

const TIME_TO_FINISH_REQUESTS_MS = 2000;

/** The whole system in one process: page, API, sweeper and database. */
export async function startHall(options: LocalHallOptions = {}): Promise<LocalHall> {
  const { port = 0, host = "127.0.0.1", data, dynamodb, sweepEveryMs = 60_000, log = logErrors, ...settings } = options;
  const database = dynamodb ? { endpoint: dynamodb, close: async () => {} } : await openDatabase({ folder: data });
  const client = localClient(database.endpoint);
  const context = { ...settings, log, store: new Store(client, LOCAL_TABLE) };
  const server = createHallServer(context);
  const release = (): Promise<void> => {
    client.destroy();
    return database.close();
  };
  try {
    await ensureTable(client, LOCAL_TABLE).catch((error) => {
      throw new Error(`Cannot use the database at ${database.endpoint}: ${error.message || error.code}`);
    });
    await listen(server, port, host);
  } catch (error) {
    await release();
    throw error;
  }

  let sweeping: Promise<unknown> | undefined;
  const sweeper = setInterval(() => {
    sweeping ??= sweep(context).finally(() => {
      sweeping = undefined;
    });
  }, sweepEveryMs);

  return {
    url: urlOf(server.address() as AddressInfo),
    endpoint: database.endpoint,
    async close(): Promise<void> {
      clearInterval(sweeper);
      const impatience = setTimeout(() => server.closeAllConnections(), TIME_TO_FINISH_REQUESTS_MS);
      await Promise.all([new Promise((resolve) => server.close(resolve)), sweeping]);
      clearTimeout(impatience);
      await release();
    },
  };
}

function logErrors(line: LogLine): void {
  if (line.level === "ERROR") console.error(JSON.stringify(line));
}

function createHallServer(context: HallOptions): Server {
  const api = createApi(context);
  const site = createSite(context.title);
  const securityHeaders = new Map(Object.entries(SECURITY_HEADERS));
  return createServer((request, response) => {
    response.setHeaders(securityHeaders);
    const answer = request.url?.startsWith("/api/") ? serveApi(api, request, response) : site(request, response);
    answer.catch((error) => {
      console.error(`A request failed: ${error.message}`);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, "The hall could not answer.");
    });
  });
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
    if (code === "EACCES") throw new Error(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw new Error(`Cannot listen on ${host}. Give --host one of this machine's addresses. (${message})`);
  }
}

function urlOf({ address, port }: AddressInfo): string {
  const host = address === "0.0.0.0" || address === "::" ? "127.0.0.1" : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
