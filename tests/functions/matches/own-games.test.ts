import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../../infra/games/load.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { DAY, MINUTE, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";

const openHall = useHalls();
const HIGH_ROLL = new URL("../../fixtures/games/high-roll.ts", import.meta.url).pathname;

/** Seat 0 passes, then seat 1 names the standing with which the match ends. Nothing is told, and a roll goes unmentioned. */
const verdict = {
  id: "verdict",
  name: "Verdict",
  minSeats: 1,
  maxSeats: 3,
  forChips: true,
  start: (_options, table) => ({ standing: { turn: 0 }, last: table.seatCount - 1 }),
  standing: ({ standing }) => standing,
  legalMoves: () => [null, 0, 1, { winner: null }, { winners: [] }, { winners: [1, 0] }],
  play(state, move, table) {
    table.roll(6);
    return { ...state, standing: move && typeof move === "object" ? move : { turn: move ?? state.last } };
  },
  view: ({ standing }) => standing,
};

async function hallOf(...games) {
  const hall = await openHall({ games: new Catalogue(games) });
  return { hall, players: await hall.register("Ada", "Ben", "Cleo") };
}

/** The same table, behind a function that was given other games. */
function restarted(hall, players, games) {
  const call = hall.newFunction({ games });
  return { call, players: players.map(({ name, token }) => playerOf(call, name, token)) };
}

async function expectChecks(hall, match) {
  const findings = checkMatch(hall.options.games, await hall.read(match), await hall.events(match));
  expect(findings.map(({ passed }) => passed)).toEqual([true, true, true]);
}

const chipsOf = async (players) => (await Promise.all(players.map((each) => each.me()))).map(({ chips }) => chips);

describe("a game from one rules file", () => {
  it("is offered in the order given, and played by people and the house without bids", async () => {
    const hall = await openHall({ games: loadGames(["bunco", HIGH_ROLL]).catalogue });
    const players = await hall.register("Ada", "Ben");
    const [ada] = players;
    expect((await ok(hall.call("GET /api/games"))).games.map(({ id }) => id)).toEqual(["bunco", "high-roll"]);
    expect((await ada.create({ game: "maxi", bid: 1 })).body.detail).toContain("Give bunco or high-roll.");

    const started = await ok(ada.seatHouse(await hall.seat(players, { game: "high-roll", seats: 3 })));
    expect(started.seats.map(({ holder, house }) => [holder, house])).toEqual([
      ["person", false],
      ["person", false],
      ["house", true],
    ]);
    expect(await outcome(ada.move(started, { sides: 100 }))).toBe("400 invalid_move");
    const match = await hall.playOut(started, players);
    expect(match.beats).toEqual([{ seq: 3, turn: 2, view: { seats: 3, rolls: match.view.rolls.slice(0, 2) } }]);
    expect(match.winner).toBe(match.winners[0]);
    await expectChecks(hall, match);
    expect((await ok(hall.call("GET /api/leaderboard?board=high-roll-wins"))).entries).toHaveLength(2);
    expect((await ok(hall.call("GET /api/openapi.json"))).components.schemas).toHaveProperty(["high-roll.move"]);
    expect(await hall.faults()).toEqual([]);
  });

  it("is played to its end by the house after a day", async () => {
    const hall = await openHall({ games: loadGames([HIGH_ROLL]).catalogue });
    const [ada] = await hall.register("Ada");
    const match = await ok(ada.seatHouse(await ok(ada.create({ game: "high-roll" }))));
    hall.clock.now += DAY;
    expect((await hall.read(match)).view.rolls).toHaveLength(2);
  });

  it("may use the match's own words for its events, and still checks", async () => {
    const play = (state, move, table) => {
      table.tell("First.", { type: "leave", seat: 1, seq: 0, rolls: "none" });
      table.tell("Second.", { type: "timeout" });
      return verdict.play(state, move, table);
    };
    const { hall, players } = await hallOf({ ...verdict, play });
    const match = await hall.seat(players.slice(0, 1), { game: "verdict", bid: 1 });
    await expectChecks(hall, await ok(players[0].move(match, { winners: [] })));
  });
});

describe("the end of a match", () => {
  it.each([
    [1, { winner: null }, { winners: [], draw: false }, [90, 100, 100], "Ada loses 10 chips."],
    [1, { winners: [] }, { winners: [], draw: true }, [100, 100, 100], "The match is a draw."],
    [3, { winner: null }, { winners: [], draw: true }, [100, 100, 100], "The match is a draw."],
    [3, { winners: [1, 0] }, { winner: 0, winners: [0, 1] }, [110, 110, 90], "Ada and Ben share the win."],
  ])("with %i seats and %j", async (seats, standing, result, chips, text) => {
    const { hall, players } = await hallOf(verdict);
    const started = await hall.seat(players.slice(0, seats), { game: "verdict", seats, bid: 10 });
    const match = await ok(players[0].move(started, standing));
    expect(match).toMatchObject({ status: "finished", winner: null, ...result });
    expect(match.events.at(-1).text).toBe(text);
    expect(await chipsOf(players)).toEqual(chips);
    expect((await players[0].history()).entries[0].draw).toBe(match.draw);
    await expectChecks(hall, match);
    expect(await hall.faults()).toEqual([]);
  });

  it("in a draw lets a leaver's loss stand", async () => {
    const { hall, players } = await hallOf(verdict);
    const started = await hall.seat(players, { game: "verdict", seats: 3, bid: 10 });
    await ok(players[0].move(await ok(players[2].leave(started)), { winners: [] }));
    expect(await chipsOf(players)).toEqual([100, 100, 90]);
    expect(await hall.faults()).toEqual([]);
  });
});

it("takes numbers and null as moves, knows their repeats, and hides a roll that was not told", async () => {
  const { hall, players } = await hallOf(verdict);
  const [ada, ben] = players;
  const started = await hall.seat(players, { game: "verdict", seats: 3, bid: 1 });
  const passed = await ok(ada.move(started, 1));
  expect(passed).toMatchObject({ turn: 1, events: [{ text: "Ada plays 1.", move: 1, rolls: [] }] });
  expect(await ok(ada.move(started, 1))).toEqual(passed);
  expect(await outcome(ada.move(started, 0))).toBe("409 stale_version");
  expect((await ok(ben.move(passed, null))).turn).toBe(2);
});

it("plays an old match by its own version of the rules", async () => {
  const { hall, players } = await hallOf(verdict);
  const old = await hall.seat(players.slice(0, 1), { game: "verdict", bid: 1 });
  const games = new Catalogue([
    { ...verdict, rulesVersion: 2, earlierRules: [verdict], legalMoves: () => [{ winner: 0 }] },
  ]);
  const [ada, ben] = restarted(hall, players, games).players;

  const fresh = await ok(ben.create({ game: "verdict", bid: 1 }));
  expect(fresh).toMatchObject({ gameRules: 2, legalMoves: [{ winner: 0 }] });
  const finished = await ok(ada.move(old, { winner: null }));
  expect(finished).toMatchObject({ gameRules: 1, status: "finished" });
  expect(checkMatch(games, finished, await hall.events(old)).every(({ passed }) => passed)).toBe(true);
});

describe("a game that fails", () => {
  const fail = () => {
    throw new Error("secret state");
  };
  const onceMoved = (member, wrong) => ({
    [member]: (state, ...rest) => (state.standing.turn === 0 ? verdict[member](state, ...rest) : wrong(state)),
  });
  const noise = (bytes) => createHash("shake256", { outputLength: bytes }).digest("base64");

  it.each([
    ["throws in play", { play: fail }],
    ["throws in view", onceMoved("view", fail)],
    ["leaves a player without a move", onceMoved("legalMoves", () => [])],
    ["gives the turn to nobody", onceMoved("standing", () => ({ turn: 7 }))],
    ["outgrows its item", { play: (state) => ({ ...state, noise: noise(150_000) }) }],
    ["has a state that is not JSON", { play: (state) => ({ ...state, count: 1n }) }],
  ])("and %s spoils only its match, and frees its players", async (_, flaw) => {
    const { hall, players } = await hallOf({ ...verdict, ...flaw });
    const match = await hall.seat(players, { game: "verdict", seats: 3, bid: 10 });
    const { status, body } = await players[0].move(match, 1);
    expect([status, body.detail]).toEqual([409, expect.stringContaining("because its game failed")]);
    expect(await hall.read(match, "after=0")).toMatchObject({ status: "cancelled", cancelReason: "fault", view: null });
    for (const player of players)
      expect(await player.me()).toMatchObject({ chips: 100, gamesPlayed: 0, matchId: null });
    expect(hall.logs.filter(({ level }) => level === "ERROR")).toHaveLength(1);
    expect(JSON.stringify(hall.logs)).not.toContain("secret state");
    expect(JSON.stringify(hall.logs)).not.toContain(match.id);
    expect(await hall.faults()).toEqual([]);
  });

  it("when the house cannot end it, or at a deadline, frees its players too", async () => {
    const { hall, players } = await hallOf(verdict);
    const match = await hall.seat(players.slice(0, 2), { game: "verdict", seats: 2, bid: 10 });
    // The house takes over each seat at its second miss.
    for (let misses = 0; misses < 4; misses++) {
      hall.clock.now += 10 * MINUTE;
      expect((await hall.sweep()).failed).toBe(0);
    }
    expect((await hall.read(match)).cancelReason).toBe("fault");
    expect(await players[0].me()).toMatchObject({ chips: 100, matchId: null });
  });

  it("at its start opens no match", async () => {
    const { players } = await hallOf({ ...verdict, start: fail });
    expect(await outcome(players[0].create({ game: "verdict", bid: 1 }))).toBe("500 game_failed");
    expect((await players[0].me()).matchId).toBeNull();
  });
});

describe("a game that the hall no longer has", () => {
  it("closes neither the lobby nor its players' way out, and waits a day for its rules", async () => {
    const { hall, players } = await hallOf(verdict, ...loadGames(["maxi"]).catalogue.offered);
    players.push(...(await hall.register("Dov")));
    const waiting = await hall.seat([players[0]], { game: "verdict", seats: 2, bid: 1, public: true });
    const left = await hall.seat([players[1]], { game: "verdict", bid: 1 });
    const forgotten = await hall.seat([players[2]], { game: "verdict", bid: 1, secondsPerMove: 5 });
    const maxi = await hall.seat([players[3]], { game: "maxi", bid: 1, public: true });

    const later = restarted(hall, players, loadGames(["maxi"]).catalogue);
    const [ada, ben, cleo] = later.players;
    hall.clock.now += MINUTE;
    expect((await ok(later.call("GET /api/matches"))).matches.map(({ id }) => id)).toEqual([maxi.id]);
    expect(await ok(later.call(`GET /api/matches/${forgotten.id}?after=0`))).toMatchObject({
      playable: false,
      status: "playing",
    });
    expect(await outcome(ben.move(left, 0))).toBe("409 unknown_game");
    await ok(ada.leave(waiting));
    await ok(ben.leave(left));
    expect((await cleo.me()).matchId).toBe(forgotten.id);
    hall.clock.now += DAY;
    for (const player of [ada, ben, cleo]) expect(await player.me()).toMatchObject({ chips: 100, matchId: null });
  });

  it("still plays out, replays and keeps its board, if it is built in", async () => {
    const hall = await openHall();
    const players = await hall.register("Ada");
    const open = await hall.seat(players, { game: "odd-or-even", bid: 1 });
    const later = restarted(hall, players, loadGames(["pig"]).catalogue);
    expect((await ok(later.players[0].move(open))).status).toBe("finished");
    expect((await ok(later.call("GET /api/leaderboard?board=odd-or-even-wins"))).entries).toHaveLength(1);
    expect(await outcome(later.players[0].create({ game: "odd-or-even", bid: 1 }))).toBe("400 invalid_request");
  });
});
