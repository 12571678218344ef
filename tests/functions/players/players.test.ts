import { describe, expect, it } from "vitest";
import { ROUTE_LIST } from "../../../shared/api/routes/index.ts";
import { ok, outcome, START, useHalls } from "../../support/hall.ts";

const openHall = useHalls();
const SECRET = "s".repeat(32);
const register = (hall, body) => hall.call("POST /api/players", { body });

describe("registering", () => {
  it("gives 100 chips and an ASCII key, of which only a hash is stored", async () => {
    const hall = await openHall();
    const { status, body } = await register(hall, { name: " 李  小龙 ", secret: SECRET });
    expect([status, body.player]).toEqual([201, { name: "李 小龙", chips: 100, gamesPlayed: 0, gamesWon: 0 }]);
    expect(body.token).toMatch(/^[\w.-]{76}$/);
    expect((await hall.dump()).join()).not.toMatch(new RegExp(`${body.token.slice(33)}|${SECRET}`));
    expect(await ok(hall.call("GET /api/players/李 小龙"))).toEqual(body.player);
    expect(await ok(hall.call("GET /api/me", { token: body.token }))).toEqual({
      ...body.player,
      id: body.token.split(".")[0],
      version: START,
      room: "main",
      nextTopUpAt: null,
      matchId: null,
      records: {},
    });
  });

  it("gives the same key again only for the same name and secret", async () => {
    const hall = await openHall();
    const first = await register(hall, { name: "Alan", secret: SECRET });
    expect(await register(hall, { name: "ALAN", secret: SECRET })).toMatchObject({ status: 200, body: first.body });
    expect(await outcome(register(hall, { name: "alan", secret: "t".repeat(32) }))).toBe("409 name_taken");
    expect(await outcome(register(hall, { name: "alan" }))).toBe("409 name_taken");
    expect((await ok(register(hall, { name: "Steve", secret: SECRET }))).token.slice(33)).not.toBe(
      first.body.token.slice(33),
    );
  });

  it("asks for the join code only in a hall that has one", async () => {
    const [open, closed] = [await openHall(), await openHall({ joinCode: "Blue Fox", title: "Class 7" })];
    expect(await outcome(register(open, { name: "Alan", joinCode: "any" }))).toBe("201");
    expect(await ok(closed.call("GET /api/hall"))).toEqual({ title: "Class 7", needsJoinCode: true });
    expect(await outcome(register(closed, { name: "Alan" }))).toBe("403 wrong_join_code");
    expect(await outcome(register(closed, { name: "Alan", joinCode: "red fox" }))).toBe("403 wrong_join_code");
    expect(await outcome(register(closed, { name: "Alan", joinCode: " blue fox " }))).toBe("201");
  });
});

it("pages history newest first, with the balance after each match", async () => {
  const hall = await openHall();
  const [alan] = await hall.register("Alan");
  expect(await alan.history()).toEqual({ entries: [], nextCursor: null });
  const expected = [];
  for (let bid = 1, chips = 100; bid <= 4; bid++) {
    const match = await hall.playOut(await ok(alan.create({ game: "odd-or-even", bid })), [alan]);
    const change = match.winner === 0 ? bid : -bid;
    chips += change;
    expected.unshift({
      kind: "match",
      matchId: match.id,
      game: "odd-or-even",
      won: change > 0,
      draw: false,
      change,
      chips,
      at: match.endedAt,
    });
  }
  const first = await alan.history("limit=2");
  expect(first.entries).toEqual(expected.slice(0, 2));
  expect(await alan.history(`limit=2&cursor=${first.nextCursor}`)).toEqual({
    entries: expected.slice(2),
    nextCursor: null,
  });
});

describe("routes that need a key", () => {
  const WITH_ANOTHERS_KEY = {
    "GET /api/me": [undefined, { name: "Eve", matchId: null }],
    "GET /api/me/history": [undefined, { entries: [] }],
    "GET /api/me/games": [undefined, { games: [] }],
    "POST /api/matches": [{ game: "damage-duel" }, { seats: [{ name: "Eve" }] }],
    "GET /api/matches/{id}/seats": [undefined, { refusal: { code: "match_full" }, missing: [] }],
    "POST /api/matches/{id}/seats": [{ house: true }, { code: "not_host" }],
    "POST /api/matches/{id}/moves": [{ version: 2, move: { strength: 0 } }, { code: "not_seated" }],
    "POST /api/matches/{id}/autoplay": [undefined, { code: "not_seated" }],
    "POST /api/matches/{id}/resume": [undefined, { code: "not_seated" }],
    "POST /api/matches/{id}/eject": [{ name: "Steve" }, { code: "not_host" }],
    "POST /api/matches/{id}/rematch": [undefined, { code: "not_seated" }],
    "POST /api/contests/{id}/join": [undefined, { code: "contest_not_found" }],
    "POST /api/contests/{id}/results": [{ round: 1, table: 1, winners: [0] }, { code: "contest_not_found" }],
    "POST /api/contests/{id}/leave": [undefined, { code: "contest_not_found" }],
    "POST /api/contests/{id}/tables": [{ game: "pig" }, { code: "contest_not_found" }],
    "POST /api/daily": [undefined, { game: "yacht", seats: [{ name: "Eve" }] }],
    "POST /api/me/top-up": [undefined, { code: "no_top_up" }],
    "POST /api/me/code": [undefined, { code: expect.any(String) }],
    "POST /api/matches/{id}/leave": [undefined, { code: "not_seated" }],
  };

  it.each(ROUTE_LIST.filter(({ needsKey }) => needsKey))(
    "$key refuses none and a wrong one, and keeps players apart",
    async ({ key }) => {
      const hall = await openHall();
      const [alan, steve, eve] = await hall.register("Alan", "Steve", "Eve");
      await hall.playOut(await ok(alan.create({ game: "odd-or-even", bid: 1 })), [alan]);
      const match = await hall.seat([alan, steve], { game: "bunco", bid: 5 });
      const [body, answer] = WITH_ANOTHERS_KEY[key];
      const send = (token) => hall.call(key.replace("{id}", match.id), { token, body });

      const before = await hall.dump();
      const withEvesSecret = ({ token }) => token.slice(0, 33) + eve.token.slice(33);
      for (const token of [
        undefined,
        "nonsense",
        withEvesSecret(alan),
        withEvesSecret(steve),
        `${"0".repeat(32)}${eve.token.slice(32)}`,
      ]) {
        expect(await send(token)).toMatchObject({
          status: 401,
          headers: { "www-authenticate": "Bearer" },
          body: { code: "unauthorized" },
        });
      }
      expect(await hall.dump()).toEqual(before);
      expect((await send(eve.token)).body).toMatchObject(answer);
      expect(await hall.read(match)).toEqual({ ...match, events: [] });
    },
  );
});
