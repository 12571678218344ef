import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { afterEach, describe, expect, it, vi } from "vitest";
import { matchTagOf } from "../../../functions/core/log.ts";
import { findMatch, matchItem } from "../../../functions/matches/store.ts";
import { removePlayer } from "../../../functions/owner/accounts.ts";
import { connectionReset, readWire, storeBehind, wireError, wireReply } from "../../support/faults.ts";
import { ok, outcome, playerOf, useHalls } from "../../support/hall.ts";

const openHall = useHalls();
const isWrite = (operation) => operation === "PutItem" || operation === "TransactWriteItems";
const TRY_AGAIN = { status: 503, headers: { "retry-after": "1" }, body: { code: "try_again" } };

async function annBehind(layer) {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const call = hall.newFunction({ store: storeBehind(hall, layer) });
  return { hall, ann, call, faulty: playerOf(call, ann.name, ann.token) };
}

afterEach(() => vi.useRealTimers());

it.each([
  ["is down", "ECONNRESET", () => Promise.reject(connectionReset())],
  ["throttles", "ThrottlingException", () => wireError("ThrottlingException")],
  ["fails inside", "InternalServerError", () => wireError("InternalServerError", {}, 500)],
  ["is behind a failing proxy", "Unknown", () => wireReply({}, 502)],
  ["denies access", "AccessDeniedException", () => wireError("AccessDeniedException")],
  [
    "stays contended",
    "TransactionConflict",
    () => wireError("TransactionCanceledException", { CancellationReasons: [{ Code: "TransactionConflict" }] }),
  ],
])("answers 503 when the database %s, logs %s, and changes nothing", async (_, cause, fault) => {
  let writes = 0;
  const { hall, faulty } = await annBehind(async ({ operation, send }) =>
    isWrite(operation) && ++writes ? fault() : send(),
  );
  const before = await hall.dump();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const reply = faulty.create({ game: "maxi", bid: 1 });
  // The clock stands still while the emulator answers the reads.
  while (!writes) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(4500);
  vi.useRealTimers();
  expect(await reply).toMatchObject(TRY_AGAIN);
  if (cause === "AccessDeniedException") expect(writes).toBe(1);
  else expect(writes).toBeGreaterThan(10);
  expect(await hall.dump()).toEqual(before);
  expect(hall.logs.at(-1)).toMatchObject({
    level: "ERROR",
    status: 503,
    requestId: "request-1",
    cause: `DynamoDB failed: ${cause}.`,
  });
});

it("gives up on a silent database before five seconds have passed on its clock", async () => {
  const asked = vi.fn();
  const { call } = await annBehind(() => {
    asked();
    return new Promise(() => {});
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reply = call("GET /api/leaderboard");
  while (!asked.mock.calls.length) await new Promise(setImmediate);
  vi.advanceTimersByTime(4999);
  expect(await reply).toMatchObject(TRY_AGAIN);
  expect(asked).toHaveBeenCalledOnce();
});

it("does everything once, and says so, when the reply to every write's first attempt is lost", async () => {
  const sent = new Set();
  const { hall, call, faulty } = await annBehind(async ({ operation, input, send }) => {
    const reply = await send();
    if (!isWrite(operation) || sent.has(JSON.stringify(input))) return reply;
    sent.add(JSON.stringify(input));
    await readWire(reply);
    throw connectionReset();
  });
  expect(await outcome(call("POST /api/players", { body: { name: "Bob" } }))).toBe("201");
  const start = await ok(faulty.create({ game: "damage-duel" }));
  const moved = await ok(faulty.move(start));
  expect([moved.version, moved.events[0].by]).toEqual([start.version + 1, "player"]);
  await ok(faulty.leave(moved));
  const table = await ok(faulty.seatHouse(await ok(faulty.create({ game: "maxi", bid: 1 }))));
  expect(table.events[0].type).toBe("start");
  await ok(faulty.leave(table));
  await hall.playOut(await ok(faulty.create({ game: "odd-or-even", bid: 5 })), [faulty]);
  expect((await faulty.me()).gamesPlayed).toBe(3);
  expect(await hall.faults()).toEqual([]);
});

it("confirms a transaction whose reply was lost and whose resend was throttled", async () => {
  let writes = 0;
  const { faulty } = await annBehind(async ({ operation, send }) => {
    if (!isWrite(operation) || ++writes > 2) return send();
    if (writes === 2)
      return wireError("TransactionCanceledException", { CancellationReasons: [{ Code: "ThrottlingError" }] });
    await readWire(await send());
    throw connectionReset();
  });
  expect(await outcome(faulty.create({ game: "maxi", bid: 1 }))).toBe("201");
});

it("keeps the lobby open, and other players removable, around a damaged match", async () => {
  const hall = await openHall();
  const matches = [];
  for (const host of await hall.register("Ann", "Bob"))
    matches.push(await ok(host.create({ game: "maxi", bid: 1, public: true })));
  const Item = { ...matchItem(await findMatch(hall.store, matches[0].id)), data: "{" };
  await hall.client.send(new PutCommand({ TableName: hall.table, Item }));
  expect((await ok(hall.call("GET /api/matches"))).matches).toEqual([matches[1]]);
  expect(await removePlayer(hall.options, "Bob")).toEqual({ name: "Bob", matches: 1 });
});

describe("secrets", () => {
  it("reach no log, and no reply while the match is open", async () => {
    const hall = await openHall();
    const [ann] = await hall.register("Ann");
    const start = await ok(ann.create({ game: "maxi", bid: 1, public: true }));
    const { seed, seats } = await findMatch(hall.store, start.id);
    const replies = [
      start,
      await hall.call("GET /api/matches"),
      await ann.seatHouse(start),
      await ann.move(start, {}),
      await ann.me(),
    ];
    replies.push(
      await hall.read(start, "after=0"),
      await hall.call(`GET /api/matches/${ann.token}`),
      await hall.call(`GET /${ann.token}`),
    );
    const said = JSON.stringify([replies, hall.logs]);
    for (const secret of [seed, ann.token.slice(33), seats[0].player.keyHash]) expect(said).not.toContain(secret);
    expect(hall.logs.slice(1, 4)).toEqual([
      {
        level: "INFO",
        message: "POST /api/matches",
        requestId: "request-2",
        matchId: start.id,
        matchTag: matchTagOf(start.id),
        status: 201,
      },
      { level: "INFO", message: "GET /api/matches", requestId: "request-3", status: 200 },
      {
        level: "INFO",
        message: "POST /api/matches/{id}/seats",
        requestId: "request-4",
        matchId: start.id,
        matchTag: matchTagOf(start.id),
        status: 200,
      },
    ]);
  });

  it("stay out of the reply and the log when an item is damaged", async () => {
    const hall = await openHall();
    const [ann] = await hall.register("Ann");
    const match = await findMatch(hall.store, (await ok(ann.create({ game: "damage-duel" }))).id);
    await hall.client.send(
      new PutCommand({ TableName: hall.table, Item: { ...matchItem(match), data: `x${match.seed}` } }),
    );
    const { body } = await hall.call(`GET /api/matches/${match.id}`);
    expect(body).toEqual({
      status: 500,
      title: "Internal Server Error",
      code: "internal_error",
      detail: expect.stringContaining("tell its owner"),
    });
    expect(hall.logs.at(-1)).toEqual({
      level: "ERROR",
      message: "GET /api/matches/{id}",
      requestId: "request-3",
      matchTag: matchTagOf(match.id),
      status: 500,
      code: "internal_error",
      cause: "Stored data is damaged: it is not JSON.",
      stack: expect.arrayContaining([expect.stringMatching(/functions.matches.store\.ts:\d+:\d+$/)]),
    });
    expect(JSON.stringify(hall.logs)).not.toContain(match.seed);
  });
});
