import { describe, expect, it, vi } from "vitest";
import { moveEntrant } from "../../../functions/contests/scoresheet.ts";
import * as contestStore from "../../../functions/contests/store.ts";
import { entrantsOf, entrantWrite, findContest, leadersOf } from "../../../functions/contests/store.ts";
import { findMatch, matchKey } from "../../../functions/matches/store.ts";
import { voidMatch } from "../../../functions/owner/void.ts";
import * as directory from "../../../functions/players/directory.ts";
import * as playerStore from "../../../functions/players/store.ts";
import { Unavailable } from "../../../functions/store/retry.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { MINUTE, nameNumbered, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";
import { save } from "../../support/store.ts";

const openHall = useHalls();
const many = (count) => Array.from({ length: count }, (_, index) => nameNumbered(index));
const table = ({ standings }) => standings.map(({ place, name, score }) => `${place} ${name} ${score}`).sort();

async function running(names, settings, { rules = {}, ...hallSettings } = {}) {
  const { hall, room } = await withRoom(await openHall(hallSettings), { rules });
  const players = await room.enrol(...names);
  async function hold(more = settings) {
    const contest = await newContest(hall.call, room, more);
    await contest.startWithEveryone();
    const open = (player, body) => player.create({ ...body, contest: contest.id });
    const lose = async (player, bid) => ok(player.leave(await ok(open(player, { game: "odd-or-even", bid }))));
    return { ...contest, open, lose };
  }
  return { hall, room, players, hold, contest: await hold() };
}

describe("a contest for chips", () => {
  it("has purses of its own, ranks only those who played, and lets equal scores share a place", async () => {
    const { hall, players, contest } = await running(["Ann", "Ben", "Cy", "Di"], { format: "chips", chips: 200 });
    const [ann, ben, cy] = players;
    await Promise.all([contest.lose(ann, 10), contest.lose(ben, 10), contest.lose(cy, 200)]);
    const shown = await contest.read("player=cy");
    expect([table(shown), shown.unranked]).toEqual([["1 Ann 190", "1 Ben 190", "3 Cy 0"], ["Di"]]);
    expect([shown.own, (await contest.read("player=cy&limit=1")).own]).toEqual(
      Array(2).fill({ place: 3, score: 0, played: 1 }),
    );
    const second = await contest.read(`limit=1&cursor=${(await contest.read("limit=1")).nextCursor}`);
    expect(second.standings).toMatchObject([{ place: 1 }]);

    expect((await cy.history()).entries).toMatchObject([{ change: 0, chips: 100, contest: contest.id }]);
    expect(await outcome(contest.open(cy, { game: "maxi", bid: 1 }))).toBe("409 no_chips");
    expect(await outcome(contest.open(ann, { game: "pig" }))).toBe("400 invalid_request");
    expect(await outcome(cy.create({ game: "maxi", bid: 100 }))).toBe("201");
    expect(await hall.faults()).toEqual([]);
  });

  it("seats only those who joined, once it has started, and takes latecomers", async () => {
    const { hall, room, players, contest } = await running(["Ann"], { format: "chips" });
    const [[late], [stranger]] = [await room.enrol("Late"), await hall.register("Sam")];
    const match = await ok(contest.open(players[0], { game: "bunco", bid: 5 }));
    expect(await outcome(late.join(match, 5))).toBe("403 not_entered");
    expect(await outcome(contest.join(stranger))).toBe("403 wrong_room");
    for (const _ of [1, 2]) await ok(contest.join(late));
    expect((await ok(late.join(match, 5))).status).toBe("playing");

    const next = await newContest(hall.call, room, { format: "chips" });
    const [idle] = await room.enrol("Idle");
    await ok(next.join(idle));
    expect(await outcome(idle.create({ game: "maxi", bid: 1, contest: next.id }))).toBe("409 contest_not_started");
  });

  it("lets thirty find tables and settle in the same moment, with no refusal", async () => {
    const { hall, players, contest } = await running(many(30), { format: "chips" }, { rules: { payout: "fair" } });
    // A busy machine may run one out of time, and then the page asks again.
    async function find(player) {
      const reply = await contest.findTable(player, { game: "maxi", bid: 10 });
      return reply.status === 503 ? find(player) : ok(reply);
    }
    const found = await Promise.all(players.map(find));
    expect(new Set(found.map(({ id }) => id)).size).toBe(10);
    expect((await find(players[0])).id).toBe(found[0].id);
    await Promise.all(players.map((player, index) => ok(player.autoplay(found[index]))));
    expect((await contest.read()).standings.map(({ score }) => score)).toEqual([
      ...Array(10).fill(120),
      ...Array(20).fill(90),
    ]);
    expect(await hall.faults()).toEqual([]);
  });
});

describe("a contest's end", () => {
  async function withOpenMatches() {
    const held = await running(["Ann", "Ben", "Cy", "Di"], { format: "wins", minutes: 5 });
    const [ann, ben, cy, di] = held.players;
    const pig = await held.hall.seat([ann, ben], { game: "pig", secondsPerMove: 0, contest: held.contest.id });
    const duel = await ok(held.contest.open(cy, { game: "damage-duel" }));
    const waiting = await ok(held.contest.open(di, { game: "maxi" }));
    return { ...held, matches: [pig, duel, waiting] };
  }

  const ENDS = {
    "the host": ({ contest }) => ok(contest.host("/end")),
    "time, though nobody looks": async ({ hall }) => {
      hall.clock.now += 5 * MINUTE;
      await hall.sweep();
    },
    "time, after a crash half way": async ({ hall, contest }) => {
      hall.clock.now += 5 * MINUTE;
      vi.spyOn(playerStore, "findPlayer").mockRejectedValueOnce(new Unavailable("Cut short."));
      expect(await outcome(hall.get(`/api/contests/${contest.id}`))).toBe("503 try_again");
      hall.clock.now += 3 * SECOND;
      await Promise.all([contest.read(), contest.read()]);
    },
  };

  it.each(Object.keys(ENDS))("by %s plays out, loses or cancels what is open", async (how) => {
    const held = await withOpenMatches();
    const { hall, contest, players, matches } = held;
    await ENDS[how](held);
    expect((await findContest(hall.store, contest.id)).status).toBe("finished");
    const [pig, duel, waiting] = await Promise.all(matches.map((match) => hall.read(match)));
    expect([pig.winners.length, duel.winner, waiting.cancelReason]).toEqual([1, null, "contest-over"]);
    expect(checkMatch(GAMES, pig, await hall.events(pig)).map(({ passed }) => passed)).toEqual([true, true, true]);
    expect((await contest.read()).standings.map(({ place, score }) => [place, score])).toEqual([
      [1, 1],
      [2, 0],
      [2, 0],
    ]);
    expect(await outcome(contest.open(players[3], { game: "pig" }))).toBe("409 contest_over");
    expect(await outcome(players[0].rematch(pig))).toBe("409 contest_over");
    expect(await hall.faults()).toEqual([]);
  });

  it("counts once a match that ends with it, and lets none open behind it", async () => {
    const { hall, players, contest } = await running(many(12), { format: "chips" });
    const open = (player) => contest.open(player, { game: "odd-or-even", bid: 7 });
    const matches = await Promise.all(players.slice(0, 6).map((player) => ok(open(player))));
    const [ended] = await Promise.all([
      ok(contest.host("/end")),
      ...players.map((player, index) => (matches[index] ? player.move(matches[index]) : open(player))),
    ]);
    expect(ended.standings.length).toBeGreaterThanOrEqual(6);
    for (const { played, score } of ended.standings) expect([played, Math.abs(score - 100)]).toEqual([1, 7]);
    for (const player of players) expect((await player.me()).matchId).toBeNull();
    expect((await contest.read()).standings).toEqual(ended.standings);
    expect(await hall.faults()).toEqual([]);
  });
});

it("holds each player to their matches in a contest for wins, where a dice game is friendly", async () => {
  const { players, contest } = await running(["Ann"], { format: "wins", maxMatches: 2 });
  expect(await outcome(contest.open(players[0], { game: "odd-or-even", bid: 1 }))).toBe("400 invalid_bid");
  for (const _ of [1, 2]) expect((await contest.lose(players[0])).friendly).toBe(true);
  expect(await outcome(contest.open(players[0], { game: "pig" }))).toBe("409 no_matches_left");
});

it("adds up a season, without practices or the removed, and keeps it when the next begins", async () => {
  const { hall, room, players, contest, hold } = await running(["Ann", "Ben", "Cy"], { format: "chips" });
  const season = async (query = "") => table(await ok(hall.get(`/api/rooms/${room.id}/season?${query}`)));
  const contests = [contest, await hold(), await hold({ format: "chips", practice: true })];
  for (const [index, losses] of [
    [1, 2, 3],
    [5, 5, 1],
    [9, 1, 9],
  ].entries()) {
    for (const [each, bid] of losses.entries()) await contests[index].lose(players[each], bid);
    await ok(contests[index].host("/end"));
  }
  expect(await season()).toEqual(["1 Ann 5", "2 Ben 4", "2 Cy 4"]);
  await ok(contests[1].host("", { practice: true }));
  await ok(room.person("Ann", { remove: true }));
  await room.enrol("Ann");
  expect(table(await contest.read())).toEqual(["1 Removed player 99", "2 Ben 98", "3 Cy 97"]);

  for (const _ of [1, 2]) expect((await ok(room.post("/season"))).number).toBe(2);
  expect([await season(), await season("number=1")]).toEqual([[], ["1 Ben 2", "2 Cy 1"]]);
  expect(await hall.faults()).toEqual([]);
  await ok(room.post("/delete"));
  expect((await hall.dump()).map((line) => JSON.parse(line).kind)).toEqual(["room"]);
});

it.each([
  ["before the end", 0, ["1 Ben 98"]],
  ["once the time is up, though nobody has looked", 10 * MINUTE, ["1 Removed player 99", "2 Ben 98"]],
])("ranks rightly when the leader is removed %s", async (_, wait, standings) => {
  const { hall, room, players, contest } = await running(["Ann", "Ben"], { format: "chips" });
  for (const [index, player] of players.entries()) await contest.lose(player, index + 1);
  hall.clock.now += wait;
  await ok(room.person("Ann", { remove: true }));
  expect(table(await contest.read())).toEqual(standings);
  const ended = await ok(contest.host("/end"));
  expect([table(ended), ended.unranked, await hall.faults()]).toEqual([standings, [], []]);
});

it("drops at the end someone whom 1.0.0 removed and left ranked", async () => {
  const { hall, room, players, contest } = await running(["Ann"], { format: "chips" });
  await contest.lose(players[0], 1);
  await ok(room.person("Ann", { remove: true }));
  const [row] = await entrantsOf(hall.store, contest.id);
  await moveEntrant(hall.store, row, { ...row, id: "f".repeat(32), score: 99, played: 1 });
  expect((await ok(contest.host("/end"))).standings).toEqual([]);
});

it("shows the join code to the big screen alone, and hints to followers", async () => {
  const { sockets, connect } = socketGateway();
  const { hall, room, players, contest } = await running(["Ann"], { format: "chips" }, { sockets });
  expect((await contest.read(`screen=${contest.screenKey}`)).joinCode).toBe(room.code);
  expect(await outcome(hall.call(`GET /api/contests/${contest.id}?screen=${contest.id}`))).toBe("403 members_only");
  const socket = connect(hall);
  await socket.send({ follow: "contest", id: contest.id, key: contest.screenKey });
  hall.clock.now += 2 * SECOND;
  await contest.lose(players[0], 1);
  expect(socket.received()).toEqual([{ changed: "contest", id: contest.id, stamp: hall.clock.now }]);
});

it("is recounted by the audit", async () => {
  const { hall, players, contest } = await running(["Ann"], { format: "chips" });
  await contest.lose(players[0], 1);
  const [row] = await entrantsOf(hall.store, contest.id);
  await hall.store.write([entrantWrite({ before: row, after: { ...row, score: 500 } })]);
  expect(await hall.faults()).toEqual([expect.stringContaining("its matches give 99 from 1")]);
});

it("gives the final result with the end, though the index lags", async () => {
  const { hall, players, contest } = await running(["Ann", "Ben", "Cy"], { format: "chips" });
  await contest.lose(players[0], 7);
  const lagging = await leadersOf(hall.store, contest.id, 100);
  await contest.lose(players[1], 3);
  const index = vi.spyOn(contestStore, "leadersOf").mockResolvedValue(lagging);
  const ended = await ok(contest.host("/end")).finally(() => index.mockRestore());
  expect(table(ended)).toEqual(["1 Ben 97", "2 Ann 93"]);
  hall.clock.now += MINUTE;
  expect(await contest.read()).toMatchObject({ standings: ended.standings, unranked: ended.unranked });
});

it.each(["chips", "party-bunco"])("enters nobody in %s who was removed as the list was read", async (format) => {
  const { hall, room } = await running(["Ann", "Ben"], { format: "wins" });
  const contest = await newContest(hall.call, room, { format });
  const withBen = await directory.readDirectory(hall.options, room.id);
  await ok(room.person("Ben", { remove: true }));
  vi.spyOn(directory, "readDirectory").mockResolvedValueOnce(withBen);
  expect((await ok(contest.host("/everyone"))).unranked).toEqual(["Ann"]);
  expect(await hall.faults()).toEqual([]);
});

it.each([
  ["chips", "false", 9],
  ["chips", "missing", 9],
  ["wins", "missing", undefined],
])("keeps a leaver's loss in a contest for %s when their %s match is voided", async (format, damage, bid) => {
  const { hall, players, contest } = await running(["Ann", "Ben"], { format });
  await contest.lose(players[1], bid && 4);
  const { id } = await hall.seat(players, { game: "bunco", bid, contest: contest.id });
  await ok(players[1].leave({ id }));
  const before = await findMatch(hall.store, id);
  if (damage === "missing") await hall.store.delete(matchKey(id));
  else await save(hall.store, [], { before, after: { ...before, play: { ...before.play, position: 999 } } });

  expect(await voidMatch(hall.options, id)).toEqual(["Ann"]);
  expect(table(await ok(contest.host("/end")))).toEqual([bid ? "1 Ben 87" : "1 Ben 0"]);
  expect(await hall.faults()).toEqual([]);
});
