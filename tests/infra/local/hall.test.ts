import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { type LocalHall, startHall } from "../../../infra/local/hall.ts";
import { SECURITY_HEADERS } from "../../../infra/page/security-headers.ts";
import { MAX_BODY_BYTES } from "../../../shared/api/routes/index.ts";
import { startEmulator } from "../../support/emulator/start.ts";
import { HOUR, ok, outcome, START } from "../../support/hall.ts";
import { newRoom } from "../../support/rooms.ts";
import { diceHall } from "../cli/command.ts";
import { clientOf, openHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

describe("a running hall", () => {
  let hall: LocalHall;
  beforeAll(async () => {
    hall = await startHall({ title: "Room <9>" });
  });
  afterAll(() => hall.close());

  /** Unlike fetch, this sends the path exactly as given, and leaves the body as it came. */
  async function send(path, { body, ...options } = {}) {
    const [response] = await once(request(hall.url, { path, ...options }).end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
  }

  it("listens on loopback, and serves the page with CloudFront's headers", async () => {
    expect(hall.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const page = await send("/?from=a-chat");
    expect(page.body.toString()).toContain("<title>Room &#60;9&#62;</title>");
    expect(page.headers["cache-control"]).toBe("no-cache");
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) expect(page.headers[name.toLowerCase()]).toBe(value);
  });

  it("lets other sites frame the embed, and nothing else", async () => {
    const { status, headers } = await send("/embed.html?season=main");
    expect([status, headers["cache-control"], headers["x-frame-options"]]).toEqual([200, "no-cache", undefined]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'(?!.*frame-ancestors)/);
    for (const path of ["/?/embed.html", "/index.html", "/embed.html/", "/api/games"]) {
      const { headers } = await send(path);
      expect(headers["x-frame-options"], path).toBe("DENY");
      expect(headers["content-security-policy"], path).toContain("frame-ancestors 'none'");
    }
  });

  it("serves hashed files as immutable, and gzipped only if asked", async () => {
    const [script] = /\/assets\/[\w-]+\.js/.exec((await send("/")).body.toString());
    const accepting = (encoding) => send(script, { headers: { "accept-encoding": encoding } });
    const [plain, zipped] = [await accepting("br, gzip;q=0"), await accepting("gzip;q=0.5, br")];
    expect(plain.headers).toMatchObject({ "cache-control": "public, max-age=31536000, immutable" });
    expect(zipped.headers["content-encoding"]).toBe("gzip");
    expect(gunzipSync(zipped.body).equals(plain.body)).toBe(true);
  });

  it.each([
    "/package.json",
    "/../package.json",
    "/assets/../../package.json",
    "/assets/%2e%2e%2f%2e%2e%2fpackage.json",
    "/assets\\..\\..\\package.json",
    "/web/main.tsx",
    "/.hall/sqlite/hall.db",
    "/assets/",
    "/__proto__",
    "/%",
  ])("has no file at %s", async (path) => {
    const { status, body } = await send(path);
    expect([status, body.toString()]).toEqual([404, "There is no such page.\n"]);
  });

  it("lets the page only be read", async () => {
    expect(await send("/", { method: "POST" })).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
  });

  it("decodes a path once, as API Gateway does", async () => {
    const { call, register } = clientOf(hall.url);
    await register("Zoë O'Neil");
    const encoded = encodeURIComponent("zoë o'neil");
    expect((await ok(call(`GET /api/players/${encoded}`))).name).toBe("Zoë O'Neil");
    expect(await outcome(call(`GET /api/players/${encodeURIComponent(encoded)}`))).toBe("404 player_not_found");
    expect(await outcome(call("GET /api/players/%E0%A4%A"))).toBe("404 player_not_found");
    expect(await outcome(call("GET /api/nothing"))).toBe("404 not_found");
  });

  it("passes on the query and headers, and a reply without a body", async () => {
    const { headers, body } = await send("/api/leaderboard?board=maxi-wins");
    expect(JSON.parse(body).board).toBe("maxi-wins");
    const again = await send("/api/leaderboard?board=maxi-wins", { headers: { "If-None-Match": headers.etag } });
    expect([again.status, again.body.length]).toEqual([304, 0]);
  });

  it("takes a body at the limit, and refuses one byte more", async () => {
    const post = (length) => send("/api/players", { method: "POST", body: '{"name":"Max"}'.padEnd(length) });
    expect(JSON.parse((await post(MAX_BODY_BYTES + 1)).body)).toMatchObject({ status: 413, code: "too_large" });
    expect((await post(MAX_BODY_BYTES)).status).toBe(201);
  });

  it("takes a class list that is longer than other bodies may be", async () => {
    const headers = { authorization: `Bearer ${(await hall.firstOwnerKey()).key}` };
    await send("/api/rooms/main", { method: "POST", headers, body: '{"rules":{"membersOnly":true}}' });
    onTestFinished(() => send("/api/rooms/main", { method: "POST", headers, body: '{"rules":{"membersOnly":false}}' }));
    const body = '{"names":["Ann"]}'.padEnd(65_536);
    expect((await send("/api/rooms/main/roster", { method: "POST", headers, body })).status).toBe(200);
  });

  it("answers an endless body without reading it, and hangs up", async () => {
    const socket = connect(Number(new URL(hall.url).port), "127.0.0.1").on("error", () => {});
    let answer = "";
    socket.on("data", (text) => {
      answer += text;
    });
    socket.write("POST /api/players HTTP/1.1\r\nHost: hall\r\nContent-Length: 1000000000000\r\n\r\n");
    let megabytes = 0;
    while (!(await new Promise((written) => socket.write(Buffer.alloc(2 ** 20), written)))) megabytes++;
    expect(answer).toMatch(/^HTTP\/1.1 413 .*"code":"too_large"/s);
    // No more than the operating system's buffers take.
    expect(megabytes).toBeLessThan(64);
  });

  it("says that its port is in use, and lets go of the second hall's folder", async () => {
    const [port, data] = [Number(new URL(hall.url).port), scratchFolder()];
    await expect(startHall({ port, data })).rejects.toThrow(`Port ${port} is in use. Stop what uses it`);
    await (await startHall({ data })).close();
  });

  it("is told from its database, by another hall and by the owner's commands", async () => {
    const fault = ": What answers there is not DynamoDB.";
    await expect(startHall({ dynamodb: hall.url })).rejects.toThrow(fault);
    expect((await diceHall(["audit", "--dynamodb", hall.url])).err).toContain(fault);
  });
});

it("keeps its data in an emulator, if it is given one", async () => {
  const { endpoint, close } = await startEmulator();
  onTestFinished(close);
  await (await openHall({ dynamodb: endpoint })).register("Guest");
  expect((await diceHall(["export", "--board", "chips", "--dynamodb", endpoint])).out).toContain("Guest");
});

it("gives its owner a backup, and nobody else", async () => {
  const { url, call, register, firstOwnerKey } = await openHall({ data: scratchFolder() });
  const [ann, { key }] = [await register("Ann"), await firstOwnerKey()];
  const room = await newRoom(call, key);
  const refusals = [undefined, ann.token, room.token].map((token) => outcome(call("GET /api/backup", { token })));
  expect(await Promise.all(refusals)).toEqual(["401 unauthorized", "403 not_host", "403 not_host"]);
  expect((await ok(room.get("/api/host"))).canBackUp).toBe(false);
  const reply = await fetch(`${url}/api/backup`, { headers: { authorization: `Bearer ${key}` } });
  expect([reply.headers.get("cache-control"), await reply.text()]).toEqual([
    "private, no-store",
    expect.stringMatching(/"Ann".*"kind":"end"/s),
  ]);
});

it("sweeps on a timer, by the clock that it is given", async () => {
  let now = START;
  const hall = await openHall({ now: () => now, sweepEveryMs: 20 });
  const ann = await hall.register("Ann");
  await ok(ann.create({ game: "odd-or-even", bid: 10 }));
  now += 25 * HOUR;
  // The leaderboard touches no match, so only the sweeper can have settled this one.
  const board = async () => (await ok(hall.call("GET /api/leaderboard"))).entries;
  await vi.waitFor(async () => expect(await board()).toMatchObject([{ gamesPlayed: 1 }]), { timeout: 60_000 });
});

it("says when another emulator does not answer", async () => {
  const gone = await startEmulator();
  await gone.close();
  await expect(startHall({ dynamodb: gone.endpoint })).rejects.toThrow(`Cannot use the database at ${gone.endpoint}`);
});
