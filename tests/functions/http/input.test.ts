import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { writeCursor } from "../../../functions/http/cursor.ts";
import { ROUTE_LIST } from "../../../shared/api/routes/index.ts";
import { GAMES } from "../../support/games.ts";
import { ok, outcome, useHalls } from "../../support/hall.ts";

const openHall = useHalls();

describe("bad input is named and changes nothing", () => {
  const room = {};
  beforeAll(async () => {
    room.hall = await openHall();
    [room.free, room.seated] = await room.hall.register("Ann", "Bob");
    room.match = await ok(room.seated.create({ game: "odd-or-even", bid: 1 }));
    room.before = await room.hall.dump();
  });

  const [PLAYERS, CREATE, MOVE] = ["POST /api/players", "POST /api/matches", "POST /api/matches/{id}/moves"];
  const move = (change) => ({ version: 1, move: { guess: "odd", strength: 0, ...change } });
  const bids = [
    [0, "^Bid"],
    [101, "^Bid"],
    [1e21, "^Bid"],
    [1.5, "fraction"],
    [-1, "negative"],
    ["", "blank"],
    ["ten", "not a number"],
    [true, "not a number"],
    [[5], "not a number"],
    [undefined, "missing"],
  ];

  it.each([
    [PLAYERS, "{name: Alan}", "400 invalid_request", "not valid JSON"],
    [PLAYERS, "", "400 invalid_request", '"name" is missing'],
    [PLAYERS, "[]", "400 invalid_request", "must be a JSON object"],
    [PLAYERS, "null", "400 invalid_request", "must be a JSON object"],
    [PLAYERS, { name: 7 }, "400 invalid_request", '"name" is not text'],
    [PLAYERS, { nmae: "Cy" }, "400 invalid_request", 'unknown field, "nmae"'],
    [PLAYERS, { name: "Cy", chips: 999 }, "400 invalid_request", 'unknown field, "chips"'],
    [PLAYERS, '{"name":"Cy","__proto__":{"chips":9}}', "400 invalid_request", 'unknown field, "__proto__"'],
    [PLAYERS, { name: "Cy", secret: "short" }, "400 invalid_request", '"secret" must be 32 to 128'],
    [PLAYERS, { name: "R2D2" }, "400 invalid_name", "digits"],
    [PLAYERS, { name: "é".repeat(2048) }, "413 too_large", "4096 bytes"],
    [CREATE, { game: "poker" }, "400 invalid_request", '"game" is not one of the choices. Give odd-or-even, maxi'],
    [CREATE, { game: "maxi", bid: 1, seats: 2 }, "400 invalid_request", '"seats" .* 3 to 5 seats'],
    [CREATE, { game: "damage-duel", seats: 2 }, "400 invalid_request", '"seats" .* 1 seat'],
    [
      CREATE,
      { game: "maxi", bid: 1, secondsPerMove: 4 },
      "400 invalid_request",
      '"secondsPerMove" is too small.* 5 to 600',
    ],
    [CREATE, { game: "maxi", bid: 1, public: "yes" }, "400 invalid_request", '"public"'],
    [CREATE, { game: "maxi", bid: 1, options: { level: "easy" } }, "400 invalid_request", 'unknown field, "level"'],
    [
      CREATE,
      { game: "treasure-hunt", options: { level: "hellish" } },
      "400 invalid_request",
      '"level" .* easy, medium or hard',
    ],
    [CREATE, { game: "treasure-hunt", bid: 5 }, "400 invalid_bid", "free"],
    ...bids.map(([bid, fault]) => [
      CREATE,
      { game: "maxi", bid },
      "400 invalid_bid",
      `${fault}.* between 1 and 100 chips`,
    ]),
    ["POST /api/matches/{id}/seats", { house: true, bid: 1 }, "400 invalid_request", '"bid" does not go with "house"'],
    ["POST /api/matches/{id}/leave", { seat: 1 }, "400 invalid_request", 'unknown field, "seat"'],
    ["POST /api/matches/{id}/autoplay", { on: false }, "400 invalid_request", 'unknown field, "on"'],
    [MOVE, { move: {} }, "400 invalid_request", '"version" is missing'],
    [MOVE, { version: 1 }, "400 invalid_request", '"move" is missing'],
    [MOVE, { version: 1, move: "odd" }, "400 invalid_move", "must be a JSON object"],
    [MOVE, move({ strength: 6 }), "400 invalid_move", '"strength" is too large.* 0 to 5'],
    [MOVE, move({ strength: "1.0" }), "400 invalid_move", '"strength" is a fraction'],
    [MOVE, move({ strength: "1e0" }), "400 invalid_move", '"strength" is not a number'],
    [MOVE, move({ strength: undefined }), "400 invalid_move", '"strength" is missing'],
    [MOVE, move({ guess: "both" }), "400 invalid_move", '"guess" .* odd or even'],
    [MOVE, move({ face: 6 }), "400 invalid_move", 'unknown field, "face"'],
    ["GET /api/leaderboard?limit=101", undefined, "400 invalid_request", '"limit" is too large'],
    ["GET /api/leaderboard?limit=", undefined, "400 invalid_request", '"limit" is blank'],
    ["GET /api/leaderboard?board=best", undefined, "400 invalid_request", '"board"'],
    ["GET /api/leaderboard?cursor=x", undefined, "400 invalid_request", '"cursor"'],
    ["GET /api/leaderboard?around=Nobody", undefined, "404 player_not_found", "No player"],
    ["GET /api/matches/{id}?after=-1", undefined, "400 invalid_request", '"after" is negative'],
    [
      "GET /api/damage?strength=1&weapon=100&protection=1",
      undefined,
      "400 invalid_request",
      '"weapon" is too large.* 0 to 99',
    ],
    ["GET /api/damage?strength=1&weapon=1", undefined, "400 invalid_request", '"protection" is missing'],
    [`GET /api/matches/${"a".repeat(3000)}`, undefined, "404 match_not_found", "no such match"],
    [`GET /api/players/${"a".repeat(3000)}`, undefined, "404 player_not_found", "No player"],
    ["DELETE /api/players/Ann", undefined, "404 not_found", "no such route"],
  ])("case %#", async (line, body, answer, detail) => {
    const { token } = line === CREATE ? room.free : room.seated;
    const reply = await room.hall.call(line.replace("{id}", room.match.id), { token, body });
    expect([await outcome(reply), reply.body.detail], JSON.stringify(body)).toEqual([
      answer,
      expect.stringMatching(detail),
    ]);
    expect(reply).toMatchObject({
      headers: { "content-type": "application/problem+json" },
      body: { status: reply.status, title: expect.any(String) },
    });
    expect(await room.hall.dump()).toEqual(room.before);
  });
});

it("reads input as people type it", async () => {
  const hall = await openHall();
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const { token } = await ok(hall.call("POST /api/players", { headers, body: '\ufeff{"name": "Zoë"}\r\n' }));
  const typed = {
    headers: { authorization: `bearer  ${token} ` },
    body: { game: " Odd-Or-EVEN ", bid: " 07", seats: "1", secondsPerMove: "30" },
  };
  const match = await ok(hall.call("POST /api/matches", typed));
  expect(match).toMatchObject({ game: "odd-or-even", seats: [{ bid: 7 }], secondsPerMove: 30 });
  const body = { version: "1", move: { guess: "Odd ", strength: "3" } };
  expect((await ok(hall.call(`POST /api/matches/${match.id}/moves`, { token, body }))).events[0].move).toEqual({
    guess: "odd",
    strength: 3,
  });
  const page = await ok(
    hall.call("GET /api/leaderboard?board=+Odd-or-Even-Wins%20&around=zoe%CC%88&utm_source=x&__proto__=1"),
  );
  expect(page).toMatchObject({ board: "odd-or-even-wins", entries: [{ name: "Zoë" }] });
  expect((await ok(hall.call("GET /api/damage?strength=20&weapon=%2045&protection=09"))).damage).toBe(56);
});

describe("no input gives a 500", () => {
  const FIELDS =
    "name secret joinCode game options seats bid secondsPerMove public house version move strength guess target attack action row col weapon level rival difficulty __proto__ constructor toString".split(
      " ",
    );
  const PARAMETERS = "limit cursor around board after strength weapon protection __proto__".split(" ");
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "Ann", "odd", "sword", "easy", "chips", "\ud800", "%", "9".repeat(400), "a".repeat(3000)),
  );
  const leaf = fc.oneof(text, fc.integer({ min: -1, max: 9 }), fc.double(), fc.jsonValue({ maxDepth: 2 }));
  const objectOf = (value) => fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 2, noNullPrototype: true });
  const value = fc.oneof(leaf, objectOf(leaf));
  const forgedCursor = fc
    .tuple(
      fc.constantFrom("chips", "lobby", "history"),
      fc.oneof(text, fc.stringMatching(/^(\d{1,17}|null)( [\d.a-f]{0,130})?$/)),
    )
    .map(([list, place]) => writeCursor(list, place));
  const query = fc.array(
    fc.oneof(
      fc.tuple(fc.constantFrom(...PARAMETERS), fc.oneof(text, fc.nat(120).map(String))),
      fc.tuple(fc.constant("cursor"), forgedCursor),
    ),
    { maxLength: 3 },
  );
  const deep = fc.constantFrom(
    ...["move", "options", "bid", "name"].map(
      (field) => `{"version":1,"game":"maxi","${field}":${"[".repeat(2000)}${"]".repeat(2000)}}`,
    ),
  );

  it.each(ROUTE_LIST)("$key", async ({ key, body: takesBody }) => {
    const hall = await openHall();
    const [ann, bob] = await hall.register("Ann", "Bob");
    const table = await ok(bob.create({ game: "maxi", bid: 1 }));
    const request = fc.record({
      game: fc.constantFrom(...GAMES.offered),
      param: fc.option(text, { freq: 2 }),
      query,
      raw: fc.option(fc.oneof(text, deep), { freq: 2 }),
      changes: objectOf(value),
      inMove: objectOf(leaf),
    });

    const property = fc.asyncProperty(request, async ({ game, param, query, raw, changes, inMove }) => {
      // Bodies start out right, so that the damage gets past the first check.
      const proposal = { game: game.id, bid: game.forChips ? 1 : undefined };
      const match = key.endsWith("moves") ? await ok(ann.create(proposal)) : table;
      const valid = {
        players: { name: "Cy" },
        matches: proposal,
        seats: { bid: 1 },
        moves: { version: match.version, move: { ...match.legalMoves[0], ...inMove } },
      };
      const body = takesBody && (raw ?? { ...valid[key.split("/").at(-1)], ...changes });
      const path = key.replace(/\{\w+\}/, () => (takesBody ? null : param?.replaceAll("?", "")) ?? match.id);
      const reply = await hall.call(`${path}?${new URLSearchParams(query)}`, { token: ann.token, body });
      expect(reply.status).toBeLessThan(500);
      if (reply.status >= 400) expect(reply.body.detail).not.toMatch(/undefined|Invalid input/);
      if (takesBody && (reply.status < 300 || match !== table)) await ann.leave(reply.body.id ? reply.body : match);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
    expect(await hall.faults()).toEqual([]);
    expect({}.chips ?? {}.name).toBeUndefined();
  });
});
