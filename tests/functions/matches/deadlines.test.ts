import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { describe, expect, it } from "vitest";
import { matchTagOf } from "../../../functions/core/log.ts";
import { readQueue } from "../../../functions/hall/sweep.ts";
import { findMatch, matchItem } from "../../../functions/matches/store.ts";
import { readBoard } from "../../../functions/players/boards.ts";
import { DAY, HOUR, MINUTE, nameNumbered, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();
const iso = (time) => new Date(time).toISOString();

async function started(body, ...names) {
  const hall = await openHall();
  const players = await hall.register(...names);
  return { hall, players, match: await hall.seat(players, body), start: hall.clock.now };
}

describe("the countdown", () => {
  it("is 60 seconds for two people, runs out on the dot, and runs on from when the house moved", async () => {
    const { hall, match, start } = await started({ game: "maxi", bid: 1 }, "Ann", "Bob", "Cy");
    expect(match.deadline).toBe(iso(start + MINUTE));
    hall.clock.now = start + MINUTE - 1;
    expect((await hall.read(match)).version).toBe(match.version);
    hall.clock.now = start + MINUTE;
    expect((await hall.read(match)).turn).toBe(1);
    hall.clock.now = start + 2.5 * MINUTE;
    const later = await hall.read(match, `after=${match.seq}`);
    expect(later).toMatchObject({ turn: 2, deadline: iso(start + 3.5 * MINUTE) });
    expect(later.events.slice(0, 2)).toMatchObject([
      { type: "timeout", seat: 0 },
      { seat: 0, by: "house", move: { strength: 0 } },
    ]);
  });

  it.each([
    [{ game: "maxi", bid: 20 }, ["Ann", "Bob", "Cy"]],
    [{ game: "bunco", bid: 40 }, ["Ann"]],
    [{ game: "treasure-hunt", options: { level: "hard" } }, ["Ann"]],
    [{ game: "battle-simulator" }, ["Ann"]],
  ])("costs %j with %j one move in an outage, however long", async (body, names) => {
    for (const outage of [MINUTE, 3 * DAY]) {
      const { hall, players, match } = await started({ ...body, secondsPerMove: 20 }, ...names);
      if (match.status === "waiting") await ok(players[0].seatHouse(match));
      hall.clock.now += outage;
      await hall.sweep();
      const after = await hall.read(match, "after=0");
      expect(after).toMatchObject({ status: "playing", deadline: iso(hall.clock.now + 20 * SECOND) });
      expect(after.events.filter(({ type }) => type === "timeout")).toHaveLength(1);
      expect(await players[0].me()).toMatchObject({ chips: 100, matchId: match.id });
    }
  });

  it("does not let an outage be the second miss, which would play the match out", async () => {
    const { hall, players, match } = await started({ game: "bunco", bid: 40, secondsPerMove: 20 }, "Ann");
    await ok(players[0].seatHouse(match));
    hall.clock.now += 20 * SECOND;
    const { seq } = await hall.read(match);
    hall.clock.now += MINUTE;
    expect(await hall.read(match)).toMatchObject({ seq, deadline: iso(hall.clock.now + 20 * SECOND) });
    hall.clock.now += 20 * SECOND;
    expect((await hall.read(match)).status).toBe("finished");
    expect(await hall.faults()).toEqual([]);
  });

  it("lets the sweeper finish a match that everyone has walked away from", async () => {
    const { hall, players, match } = await started({ game: "bunco", bid: 1, secondsPerMove: 20 }, "Ann");
    await ok(players[0].seatHouse(match));
    for (const _ of [1, 2, 3]) {
      hall.clock.now += 5 * MINUTE;
      await hall.sweep();
    }
    expect((await findMatch(hall.store, match.id)).status).toBe("finished");
  });

  it("does not carry a contest's match past the contest's end", async () => {
    const { hall, room } = await withRoom(await openHall());
    const [ann] = await room.enrol("Ann");
    const contest = await newContest(hall.call, room, { format: "wins", minutes: 1, secondsPerMove: 20 });
    const { endsAt } = await contest.startWithEveryone();
    await ok(ann.create({ game: "odd-or-even", contest: contest.id }));
    hall.clock.now += HOUR;
    expect((await ann.history()).entries).toMatchObject([{ at: endsAt }]);
  });

  it("starts again at a move, but not when a bystander leaves", async () => {
    const { hall, players, match, start } = await started(
      { game: "maxi", bid: 1, secondsPerMove: 10 },
      "Ann",
      "Bob",
      "Cy",
    );
    hall.clock.now += 4 * SECOND;
    const left = await ok(players[2].leave(match));
    expect(left.deadline).toBe(match.deadline);
    expect((await ok(players[0].move(left))).deadline).toBe(iso(start + 14 * SECOND));
  });

  it("puts a seat on autoplay after two misses in a row, and only in a row", async () => {
    const { hall, players, ...begun } = await started({ game: "bunco", bid: 1 }, "Ann", "Bob");
    let { match } = begun;
    const annsTurn = async (misses) => {
      while (match.turn === 1) match = await ok(players[1].move(match));
      if (misses) hall.clock.now = Date.parse(match.deadline);
      match = misses ? await hall.read(match) : await ok(players[0].move(match));
      return match.seats[0].house;
    };
    expect([await annsTurn(true), await annsTurn(false), await annsTurn(true), await annsTurn(true)]).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it("never puts a lone seat on autoplay", async () => {
    const { hall, match } = await started(
      { game: "treasure-hunt", options: { level: "hard" }, secondsPerMove: 5 },
      "Ann",
    );
    for (const _ of [1, 2, 3]) {
      hall.clock.now += 5 * SECOND;
      await hall.read(match);
    }
    expect(await hall.read(match)).toMatchObject({
      status: "playing",
      seats: [{ house: false }],
      view: { attemptsLeft: 10 },
    });
  });
});

describe("the limits", () => {
  it("cancel a match that has not started within an hour, however lately it was joined", async () => {
    const { hall, match, start } = await started({ game: "maxi", bid: 1 }, "Ann");
    const [bob] = await hall.register("Bob");
    hall.clock.now = start + HOUR - 1;
    await ok(bob.join(match, 5));
    hall.clock.now++;
    expect(await bob.me()).toMatchObject({ matchId: null, gamesPlayed: 0, chips: 100 });
    expect((await hall.read(match)).status).toBe("cancelled");
  });

  it("lose an adventure 24 hours after its last move", async () => {
    const { hall, players, match } = await started({ game: "damage-duel" }, "Ann");
    hall.clock.now += DAY - 1;
    await ok(players[0].move(match));
    hall.clock.now += DAY - 1;
    expect((await hall.read(match)).status).toBe("playing");
    hall.clock.now++;
    expect(await hall.read(match)).toMatchObject({ status: "finished", winner: null, view: { round: 2 } });
  });

  it("have the house play a dice game to its end after 24 hours, with the bid in play", async () => {
    const { hall, players, match, start } = await started({ game: "odd-or-even", bid: 10 }, "Ann");
    hall.clock.now += 3 * DAY;
    const { view } = await hall.read(match);
    expect(view.guess).toBe("odd");
    expect((await players[0].history()).entries).toMatchObject([
      { change: view.face % 2 ? 10 : -10, at: iso(start + DAY) },
    ]);
  });

  it.each([
    ["a refused move", "409 match_over", (ann, match) => ann.move(match)],
    ["creating", "201", (ann) => ann.create({ game: "damage-duel" })],
    ["a refused creation", "400 invalid_bid", (ann) => ann.create({ game: "maxi", bid: 0 })],
    ["joining another", "200", async (ann, _, bob) => ann.join(await ok(bob.create({ game: "maxi", bid: 1 })), 1)],
  ])("are applied and saved first by %s", async (_, answer, act) => {
    const { hall, players, match } = await started({ game: "damage-duel" }, "Ann");
    hall.clock.now += DAY;
    expect(await outcome(act(players[0], match, ...(await hall.register("Bob"))))).toBe(answer);
    expect((await findMatch(hall.store, match.id)).status).toBe("finished");
  });
});

it("the sweeper works through pages, leaves what is not due, and goes on past a bad match", async () => {
  const hall = await openHall();
  const players = await hall.register(...Array.from({ length: 60 }, (_, index) => nameNumbered(index)));
  const kinds = [
    { game: "maxi", bid: 1, public: true },
    { game: "maxi", bid: 1 },
    { game: "odd-or-even", bid: 1 },
    { game: "damage-duel" },
  ];
  const matches = [];
  for (const [index, player] of players.entries()) matches.push(await ok(player.create(kinds[index % 4])));
  const bad = { ...matchItem(await findMatch(hall.store, matches[1].id)), data: "{broken" };
  await hall.client.send(new PutCommand({ TableName: hall.table, Item: bad }));
  expect(await hall.sweep()).toEqual({ looked: 0, failed: 0 });

  hall.clock.now += DAY - 1;
  await ok(players[3].move(matches[3]));
  hall.clock.now++;
  expect(await hall.sweep()).toEqual({ looked: 60, failed: 1 });
  expect(hall.logs.filter(({ level }) => level === "ERROR")).toMatchObject([
    { matchTag: matchTagOf(matches[1].id), cause: "Stored data is damaged: it is not JSON." },
  ]);
  expect((await readQueue(hall.store, "other", "0", 99)).map(({ id }) => id)).toEqual([matches[1].id, matches[3].id]);
  expect(await readQueue(hall.store, "lobby", "0", 99)).toEqual([]);
  expect(await readBoard(hall.store, "odd-or-even-wins")).toHaveLength(15);
});
