import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type LocalHall, startHall } from "../../../infra/local/hall.ts";
import { ok } from "../../support/hall.ts";
import { newRoom } from "../../support/rooms.ts";
import { clientOf, openHall } from "../local/running.ts";
import { diceHall } from "./command.ts";

let hall: LocalHall;
beforeAll(async () => {
  hall = await startHall();
});
afterAll(() => hall.close());

/** The hall as seen through a front that alters what is asked or answered. */
async function behindFront({
  ask = (path) => path,
  answer = (reply) => reply,
  passesSockets = true,
  passesEtag = (_path) => true,
}) {
  const front = createServer(async (request, response) => {
    const { url, method } = request;
    const { authorization = "", "if-none-match": etag = "" } = request.headers;
    const reply = await fetch(hall.url + ask(url), {
      method,
      headers: { "accept-encoding": "identity", authorization, "if-none-match": passesEtag(url) ? etag : "" },
      body: method === "POST" ? await buffer(request) : undefined,
    });
    const { "content-length": _, ...headers } = Object.fromEntries(reply.headers);
    const altered = answer({ path: url, status: reply.status, headers, body: await reply.text() });
    response.writeHead(altered.status, altered.headers).end(altered.body);
  });
  front.on("upgrade", ({ url, headers }, stream) => {
    if (!passesSockets) return stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const { port, host } = new URL(hall.url);
    const lines = Object.entries({ ...headers, host }).map(([name, value]) => `${name}: ${value}\r\n`);
    const origin = connect(Number(port), "127.0.0.1");
    origin.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    stream.pipe(origin).pipe(stream);
    for (const end of [stream, origin]) end.on("error", () => {});
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => front.close().closeAllConnections());
  return `http://127.0.0.1:${front.address().port}`;
}

const failures = ({ out }) => out.split("\n").filter((line) => line.startsWith("FAILED"));

describe("check", () => {
  it("passes a sound hall and changes nothing; with --play it plays one match", async () => {
    const { url, call } = await openHall({ joinCode: "owl" });
    const board = async () => (await ok(call("GET /api/leaderboard"))).entries;
    expect(await diceHall(["check", `${url}/#/leaderboard`])).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^(ok .*\n){8}$/),
    });
    expect(failures(await diceHall(["check", url, "--play"]))).toEqual([expect.stringContaining("--join-code")]);
    expect(await board()).toEqual([]);

    const played = await diceHall(["check", url, "--play", "--join-code", "owl"]);
    const [entry] = await board();
    expect([played.code, entry.gamesPlayed]).toEqual([0, 1]);
    expect(played.out).toContain(`dice-hall remove-player "${entry.name}"`);
  });

  it.each([
    [{ membersOnly: true }, 3],
    [{ showBoards: false }, 2],
    [{ betting: false }, 0],
  ])("passes a main hall with the rules %j, and says what it could not try", async (rules, skipped) => {
    const { url, call, firstOwnerKey } = await openHall();
    await ok(call("POST /api/rooms/main", { token: (await firstOwnerKey()).key, body: { rules } }));
    const { code, out } = await diceHall(["check", url, "--play"]);
    expect([code, out.match(/^skipped/gm)?.length ?? 0, out]).toEqual([
      0,
      skipped,
      expect.stringMatching(/^ok +A match is played/m),
    ]);
  });

  it("registers nobody in a main hall that is paused", async () => {
    const { url, call, firstOwnerKey } = await openHall();
    await ok(call("POST /api/rooms/main", { token: (await firstOwnerKey()).key, body: { paused: true } }));
    expect(failures(await diceHall(["check", url, "--play"]))).toEqual([expect.stringContaining("is paused")]);
    expect((await ok(call("GET /api/leaderboard"))).entries).toEqual([]);
  });

  const where = (applies, change) => ({ answer: (reply) => (applies(reply) ? { ...reply, ...change } : reply) });
  it.each([
    ["A cache ignores the query string", { ask: (path) => path.split("?")[0] }],
    ["without the code unauthorized", where(({ status }) => status >= 400, { status: 200, body: "<html>" })],
    [".js answered 403", where(({ path }) => path.endsWith(".js"), { status: 403 })],
    ["no Content-Security-Policy", where(({ path }) => path === "/", { headers: { "content-type": "text/html" } })],
    ["no CORS header", where(({ path }) => path === "/api/leaderboard", { headers: {} })],
    ["answered 500: Boom", where(({ path }) => path === "/api/matches", { status: 500, body: '{"message":"Boom"}' })],
    ["did not answer as a hall does", where(({ path }) => path === "/api/games", { body: "{}" })],
    ["answered 200, not 304", { passesEtag: () => false }],
    ["/ws does not work, so pages will poll. Unexpected server response: 403", { passesSockets: false }],
  ])("finds the one fault: %s", async (fault, front) => {
    const result = await diceHall(["check", await behindFront(front)]);
    expect([result.code, failures(result)]).toEqual([1, [expect.stringContaining(fault)]]);
  });

  it("finds with --play a front that drops If-None-Match where it does not cache", async () => {
    const result = await diceHall([
      "check",
      await behindFront({ passesEtag: (path) => path.includes("leaderboard") }),
      "--play",
    ]);
    expect(failures(result)).toEqual([expect.stringContaining("answered 200, not 304")]);
  });

  it("says once that nothing answers", async () => {
    const gone = await startHall();
    await gone.close();
    const { code, out, err } = await diceHall(["check", gone.url]);
    expect([code, out, err]).toEqual([1, "", expect.stringContaining(`Cannot reach ${gone.url}: `)]);
  });
});

describe("verify", () => {
  async function play(name) {
    const player = await clientOf(hall.url).register(name);
    const open = await ok(player.create({ game: "odd-or-even", bid: 1 }));
    return { ...open, finish: () => ok(player.move(open)) };
  }

  it("takes the page's link or the API's, once the match is over", async () => {
    const { id, commitment, finish } = await play("Ann");
    const link = `${hall.url}/#/match/${id}`;
    expect(failures(await diceHall(["verify", link]))).toEqual([expect.stringContaining("Only a finished match")]);
    await finish();
    for (const url of [link, `${hall.url}/api/matches/${id}/events?after=1`]) {
      const { code, out } = await diceHall(["verify", url, "--commitment", commitment.toUpperCase()]);
      expect([code, out]).toEqual([0, expect.stringMatching(/^(ok .*\n){3}$/)]);
    }
    const other = await diceHall(["verify", link, "--commitment", "0".repeat(64)]);
    expect([other.code, failures(other)]).toEqual([1, [expect.stringContaining("seen earlier")]]);
  });

  it("needs a member's or the host's key in a private room, and says so", async () => {
    const room = await newRoom(clientOf(hall.url).call, (await hall.firstOwnerKey()).key);
    const [[pupil], outsider] = [await room.enrol("Priya"), await clientOf(hall.url).register("Outsider")];
    const { id } = await ok(pupil.move(await ok(pupil.create({ game: "odd-or-even", bid: 1 }))));
    const verify = (...flags) => diceHall(["verify", `${hall.url}/#/match/${id}`, ...flags]);
    for (const key of [pupil.token, ` ${room.token}\n`])
      expect(await verify("--key", key)).toMatchObject({ code: 0, out: expect.stringMatching(/^(ok .*\n){3}$/) });
    expect(await verify()).toEqual({
      code: 1,
      out: "",
      err: "This match is in a private room. Give --key with the key of one of its members, or of its host.\n",
    });
    expect(await verify("--key", outsider.token)).toMatchObject({
      code: 1,
      err: expect.stringContaining("does not open"),
    });
    expect(await verify("--key", "two\nlines")).toMatchObject({ code: 2, err: expect.not.stringContaining("lines") });
  });

  it("fails a hall that alters a roll", async () => {
    const { id, finish } = await play("Bob");
    await finish();
    const nextFace = (_, value) => `"value":${(Number(value) % 6) + 1}`;
    const url = await behindFront({
      answer: (reply) => ({ ...reply, body: reply.body.replace(/"value":(\d)/, nextFace) }),
    });
    const result = await diceHall(["verify", `${url}/#/match/${id}`]);
    expect([result.code, failures(result)]).toEqual([1, [expect.stringContaining("is not what the seed")]]);
  });

  it("passes on the hall's words for a match that it does not have", async () => {
    const { code, err } = await diceHall(["verify", `${hall.url}/#/match/${"0".repeat(32)}`]);
    expect([code, err]).toEqual([1, expect.stringMatching(/answered 404: .*match/)]);
  });
});
