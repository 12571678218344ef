import { describe, expect, it } from "vitest";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { DAY, HOUR, MINUTE, ok, outcome, useHalls } from "../../support/hall.ts";

const openHall = useHalls();

async function hallWithPlayers() {
  const hall = await openHall();
  return { hall, players: await hall.register("Ada", "Ben", "Cleo") };
}

async function expectSound(hall, match) {
  const findings = checkMatch(GAMES, await hall.read(match), await hall.events(match));
  expect(findings.map(({ passed }) => passed)).toEqual([true, true, true]);
  expect(await hall.faults()).toEqual([]);
}

it("a friendly table takes no bids, seats the broke, and stays off the wins board", async () => {
  const { hall, players } = await hallWithPlayers();
  const [ada, ben] = players;
  for (let me = await ben.me(); me.chips; me = await ben.me()) {
    await ok(ben.move(await ok(ben.create({ game: "odd-or-even", bid: me.chips }))));
  }
  const { gamesPlayed } = await ben.me();
  expect(await outcome(ada.create({ game: "maxi", friendly: true, bid: 5 }))).toBe("400 invalid_bid");
  const started = await ok(ada.seatHouse(await hall.seat([ada, ben], { game: "maxi", friendly: true })));
  expect(started.seats.map(({ house }) => house)).toEqual([false, false, true]);

  const match = await hall.playOut(started, players);
  expect(match).toMatchObject({ friendly: true, gameRules: 1 });
  expect(await ben.me()).toMatchObject({ chips: 0, gamesPlayed: gamesPlayed + 1 });
  expect((await ok(hall.call("GET /api/leaderboard?board=maxi-wins"))).entries).toEqual([]);
  await expectSound(hall, match);
});

it("only an unlisted table can do without a countdown", async () => {
  const { hall, players } = await hallWithPlayers();
  const body = { game: "maxi", bid: 1, secondsPerMove: 0 };
  expect((await players[0].create({ ...body, public: true })).body.detail).toContain(
    "a public table needs a countdown",
  );
  expect(await outcome(players[0].create({ ...body, secondsPerMove: 4 }))).toBe("400 invalid_request");
  const match = await hall.seat(players, body);
  expect(match).toMatchObject({ status: "playing", secondsPerMove: null, deadline: null, gameRules: 1 });
  hall.clock.now += DAY - 1;
  expect((await hall.read(match)).version).toBe(match.version);
});

it("a requestId gives the same match again, even at once or when it is over, but only to its own player", async () => {
  const { hall, players } = await hallWithPlayers();
  const [ada, ben] = players;
  const body = { game: "odd-or-even", bid: 5, requestId: "r".repeat(32) };
  const replies = await Promise.all([ada.create(body), ada.create(body), ada.create(body)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const { id } = await ok(ada.move(replies[0].body));
  expect(await ada.create(body)).toMatchObject({ status: 200, body: { id, status: "finished" } });
  expect((await ok(ben.create(body))).id).not.toBe(id);
  expect(await outcome(ada.create({ ...body, requestId: "short" }))).toBe("400 invalid_request");
  expect(await hall.faults()).toEqual([]);
});

it("a leave that names its version costs nothing if the table filled meanwhile", async () => {
  const { hall, players } = await hallWithPlayers();
  const [ada, ben, cleo] = players;
  const { version, ...match } = await hall.seat([ada, ben], { game: "maxi", bid: 30 });
  const full = await ok(cleo.join(match, 1));
  expect(await outcome(ben.leave(match, { version }))).toBe("409 stale_version");
  expect(await ben.me()).toMatchObject({ chips: 100, matchId: match.id });
  for (const _ of ["once", "again"]) await ok(ben.leave(match, { version: full.version }));
  expect((await ben.me()).chips).toBe(70);
});

it("a seat comes back from autoplay with a clean slate, and gives the seat on turn no more time", async () => {
  const { hall, players } = await hallWithPlayers();
  const [ada, ben, cleo] = players;
  let match = await hall.seat(players, { game: "bunco", seats: 3, bid: 5 });
  match = await ok(ben.autoplay(match));
  expect(match.gameRules).toBe(1);
  hall.clock.now += MINUTE / 2;
  const back = await ok(ben.resume(match));
  expect(back).toMatchObject({ deadline: match.deadline, events: [{ type: "resume", seat: 1 }] });
  expect((await ok(ben.resume(match))).version).toBe(back.version);
  for (match = back; match.turn !== 1; ) match = await ok(players[match.turn].move(match));
  await ok(ben.move(match));

  await ok(cleo.leave(match));
  expect(await outcome(cleo.resume(match))).toBe("403 not_seated");
  for (const player of [ada, ben]) await ok(player.autoplay(match));
  expect(await outcome(ben.resume(match))).toBe("409 match_over");
  await expectSound(hall, match);
});

describe("a waiting table", () => {
  it("lets its host turn a guest away, for good and for nothing", async () => {
    const { hall, players } = await hallWithPlayers();
    const [ada, ben, cleo] = players;
    const match = await hall.seat(players, { game: "maxi", seats: 4, bid: 5 });
    expect(await outcome(cleo.eject(match, "Ben"))).toBe("403 not_host");
    expect(await outcome(ada.eject(match, "Ada"))).toBe("400 invalid_request");
    expect(await outcome(ada.eject(match, "Dov"))).toBe("404 player_not_found");
    for (const name of [" ben ", "Ben"])
      expect((await ok(ada.eject(match, name))).seats).toMatchObject([{ name: "Ada" }, { name: "Cleo" }]);
    expect(await ben.me()).toMatchObject({ chips: 100, gamesPlayed: 0, matchId: null });
    expect(await outcome(ben.join(match, 5))).toBe("403 not_invited");
    await ok(ada.seatHouse(match));
    expect(await outcome(ada.eject(match, "Cleo"))).toBe("409 match_full");
    expect(await hall.faults()).toEqual([]);
  });

  it("can be started by anyone seated once it has waited two minutes", async () => {
    const { hall, players } = await hallWithPlayers();
    const [ada, ben, cleo] = players;
    const match = await hall.seat([ada, ben], { game: "maxi", bid: 5 });
    hall.clock.now += 2 * MINUTE - 1;
    expect(await outcome(ben.seatHouse(match))).toBe("403 not_host");
    hall.clock.now++;
    expect(await outcome(cleo.seatHouse(match))).toBe("403 not_host");
    for (const _ of ["once", "again"]) expect((await ok(ben.seatHouse(match))).status).toBe("playing");
  });

  it("is listed newest first on request, page by page", async () => {
    const { hall, players } = await hallWithPlayers();
    for (const player of players) {
      hall.clock.now += HOUR / 4;
      await ok(player.create({ game: "pig", public: true }));
    }
    const first = await ok(hall.call("GET /api/matches?order=newest&limit=2"));
    const second = await ok(hall.call(`GET /api/matches?order=newest&limit=2&cursor=${first.nextCursor}`));
    expect([...first.matches, ...second.matches].map(({ seats }) => seats[0].name)).toEqual(["Cleo", "Ben", "Ada"]);
    expect(first.matches[0].openedAt).toBe(new Date(hall.clock.now).toISOString());
  });
});

describe("a rematch", () => {
  async function played() {
    const { hall, players } = await hallWithPlayers();
    const waiting = await hall.seat(players.slice(0, 2), {
      game: "maxi",
      seats: 4,
      bid: 5,
      secondsPerMove: 30,
      public: true,
    });
    expect(await outcome(players[0].rematch(waiting))).toBe("409 match_not_over");
    return { hall, players, old: await hall.playOut(await ok(players[0].seatHouse(waiting)), players) };
  }

  it("is the same table, kept for the same people, and starts when they have all asked", async () => {
    const { hall, players, old } = await played();
    const [ada, ben, cleo] = players;
    const opened = await ok(ben.rematch(old, 8));
    expect(opened).toMatchObject({
      status: "waiting",
      public: false,
      rematchOf: old.id,
      seatsAwaited: 1,
      secondsPerMove: 30,
    });
    expect((await hall.read(old)).rematchId).toBe(opened.id);
    expect((await ok(ben.rematch(old))).version).toBe(opened.version);
    expect(await outcome(cleo.rematch(old))).toBe("403 not_seated");
    expect(await outcome(cleo.join(opened, 1))).toBe("403 not_invited");

    const started = await ok(ada.rematch(old));
    expect(started.seats.map(({ name, bid }) => `${name} ${bid}`)).toEqual([
      "Ben 8",
      "Ada 5",
      "House 1 0",
      "House 2 0",
    ]);
    await expectSound(hall, await hall.playOut(started, players));
  });

  it("opens once when everyone asks twice at the same moment", async () => {
    const { hall, players, old } = await played();
    const replies = await Promise.all([0, 1, 0, 1].map((seat) => ok(players[seat].rematch(old))));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect((await hall.read(replies[0])).status).toBe("playing");
    expect(await hall.faults()).toEqual([]);
  });

  it("opens anew if the first was cancelled", async () => {
    const { hall, players, old } = await played();
    const first = await ok(players[0].leave(await ok(players[0].rematch(old))));
    const second = await ok(players[1].rematch(old));
    expect(second.id).not.toBe(first.id);
    expect((await hall.read(old)).rematchId).toBe(second.id);
  });
});
