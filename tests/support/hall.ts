import { createHash } from "node:crypto";
import { afterAll, beforeAll, expect } from "vitest";
import { createApi } from "../../functions/hall/api.ts";
import { sweep } from "../../functions/hall/sweep.ts";
import { audit } from "../../functions/owner/audit.ts";
import { readDocuments } from "../../functions/owner/documents.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { ensureTable, localClient } from "../../infra/local/dynamodb.ts";
import { startEmulator } from "./emulator/start.ts";
import { GAMES } from "./games.ts";

export const START = Date.parse("2030-01-01T00:00:00Z");
export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** The same bytes on every run. */
export function seededBytes(seed) {
  let draws = 0;
  return (count) => createHash("sha512").update(`${seed} ${draws++}`).digest().subarray(0, count);
}

/** Names hold no digits, so player 120 is "Pbca". */
export const nameNumbered = (number) => `P${String(number).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;

/** Calls a handler as API Gateway would. A string body is sent as it is. */
export function caller(api) {
  let requests = 0;
  return async (line, { token, body, headers } = {}) => {
    const [, method, rawPath, rawQueryString = ""] = /^(\S+) ([^?]*)(?:\?(.*))?$/s.exec(line);
    const result = await api({
      rawPath,
      rawQueryString,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      requestContext: { requestId: `request-${++requests}`, http: { method } },
    });
    return { status: result.statusCode, headers: result.headers, body: result.body ? JSON.parse(result.body) : null };
  };
}

/** A registered player's requests. */
export function playerOf(call, name, token) {
  const post = (match, action, body) => call(`POST /api/matches/${match.id}/${action}`, { token, body });
  return {
    name,
    token,
    me: async () => (await call("GET /api/me", { token })).body,
    history: async (query = "") => (await call(`GET /api/me/history?${query}`, { token })).body,
    create: (body) => call("POST /api/matches", { token, body }),
    join: (match, bid) => post(match, "seats", { bid }),
    seatHouse: (match) => post(match, "seats", { house: true }),
    move: (match, move = match.legalMoves[0]) => post(match, "moves", { version: match.version, move }),
    autoplay: (match) => post(match, "autoplay"),
    resume: (match) => post(match, "resume"),
    leave: (match, body) => post(match, "leave", body),
    topUp: () => call("POST /api/me/top-up", { token }),
    eject: (match, name) => post(match, "eject", { name }),
    rematch: (match, bid) => post(match, "rematch", { bid }),
  };
}

/** The body of a reply that must be a success. */
export async function ok(reply) {
  const { status, body } = await reply;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

/** "409 match_full", or just "200". */
export async function outcome(reply) {
  const { status, body } = await reply;
  return status >= 400 && body?.code ? `${status} ${body.code}` : `${status}`;
}

let tables = 0;

/** The real handlers and store on a new table, with a clock that stands still and seeded dice. */
export async function newHall(endpoint, settings = {}) {
  const table = `hall-${++tables}`;
  const client = localClient(endpoint);
  await ensureTable(client, table);
  const hall = hallOn(new DynamoStore(client, table), settings);
  return Object.assign(hall, { endpoint, table, client });
}

/** The same on any store. */
export function hallOn(store, { seed = 1, ...settings } = {}) {
  const clock = { now: START };
  const logs = [];
  const options = {
    store,
    games: GAMES,
    now: () => clock.now,
    randomBytes: seededBytes(seed),
    log: (line) => logs.push(line),
    ...settings,
  };
  const call = caller(createApi(options));
  const hall = {
    store,
    options,
    clock,
    logs,
    call,
    /** Another function on the same table, with its own memory. */
    newFunction: (changes) => caller(createApi({ ...options, ...changes })),
    sweep: () => sweep(options),
    faults: async () => (await audit(options, { pauseMs: 0 })).faults,
    ownerKey: undefined,
    /** As the owner, once there is one. */
    get: (path) => call(`GET ${path}`, { token: hall.ownerKey }),
    read: (match, query = "") => ok(hall.get(`/api/matches/${match.id}?${query}`)),
    events: async (match) => (await ok(hall.get(`/api/matches/${match.id}/events`))).events,

    async register(...names) {
      const players = [];
      for (const name of names) {
        clock.now++;
        players.push(playerOf(call, name, (await ok(call("POST /api/players", { body: { name } }))).token));
      }
      return players;
    },

    /** Seats these players in order, each with the bid in `body`. */
    async seat([host, ...guests], body) {
      let match = await ok(host.create(body));
      for (const guest of guests) match = await ok(guest.join(match, body.bid));
      return match;
    },

    async playOut(start, players) {
      let match = start;
      while (match.status === "playing") {
        const mover = players.find(({ name }) => name === match.seats[match.turn].name);
        // In a game with hidden hands, only the seat on turn is told its legal moves.
        if (!match.legalMoves.length) match = await ok(call(`GET /api/matches/${match.id}`, mover));
        match = await ok(mover.move(match));
      }
      return match;
    },

    /** Every document, in a fixed order, to show that nothing changed. */
    async dump() {
      const lines = [];
      for await (const document of readDocuments(store)) lines.push(JSON.stringify(document));
      return lines.sort();
    },
  };
  return hall;
}

/** One emulator for the enclosing suite. Gives a function that opens a new hall on it. */
export function useHalls(open = startEmulator) {
  let database: Awaited<ReturnType<typeof startEmulator>>;
  beforeAll(async () => {
    database = await open();
  });
  afterAll(() => database.close());
  return (settings) => newHall(database.endpoint, settings);
}
