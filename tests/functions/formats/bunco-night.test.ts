import { expect, it, vi } from "vitest";
import { findContest } from "../../../functions/contests/store.ts";
import * as matchSaving from "../../../functions/matches/save-match.ts";
import { findMatch } from "../../../functions/matches/store.ts";
import { resetTotals } from "../../../functions/owner/totals.ts";
import { voidMatch } from "../../../functions/owner/void.ts";
import * as announce from "../../../functions/push/announce.ts";
import { Unavailable } from "../../../functions/store/retry.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { MINUTE, nameNumbered, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { save, saveContest } from "../../support/store.ts";

const openHall = useHalls();

async function night(people, beforeStart = async (_players) => {}) {
  const { hall, room } = await withRoom(await openHall());
  const players = await room.enrol(...Array.from({ length: people }, (_, index) => nameNumbered(index)));
  await beforeStart(players);
  const contest = await newContest(hall.call, room, { format: "party-bunco" });
  await contest.startWithEveryone();
  const named = (name) => players.find((player) => player.name === name);
  async function tables() {
    const shown = await contest.read();
    const round = shown.tables.filter((table) => table.round === shown.party.round);
    return Promise.all(round.map(({ matchId }) => hall.read({ id: matchId })));
  }
  /** The head table plays to its end, and then the others. */
  async function playRound() {
    for (const table of await tables()) await hall.playOut(await hall.read(table), players);
  }
  function wait(milliseconds) {
    hall.clock.now += milliseconds;
    return contest.read();
  }
  return { hall, room, players, contest, named, tables, playRound, wait };
}

const throwsAt = async (hall, table) => (await hall.events(table)).filter(({ type }) => type === "throw");

async function expectSound(hall, { tables }) {
  for (const { matchId } of tables) {
    const match = await hall.read({ id: matchId });
    expect(checkMatch(GAMES, match, await hall.events(match)).filter(({ passed }) => !passed)).toEqual([]);
  }
  expect(await hall.faults()).toEqual([]);
}

it("rings the bell from the head table, moves the pairs, and opens the next round once, also after a crash", async () => {
  const { hall, players, contest, named, tables, wait } = await night(10);
  const [head, side, last] = await tables();
  expect(last.seats.filter(({ holder }) => holder === "house")).toHaveLength(2);
  await hall.playOut(head, players);
  expect(await outcome(named(side.seats[side.turn].name).move(side))).toBe("409 stale_version");
  for (const table of [side, last]) await hall.playOut(await hall.read(table), players);
  expect(await outcome(players[0].create({ game: "pig" }))).toBe("409 already_playing");

  const between = await contest.read();
  const pair = (table, won) =>
    between.tables[table].names.filter((_, seat) => between.tables[table].winners.includes(seat) === won);
  const seating = [
    [...pair(0, true), ...pair(1, true)],
    [...pair(1, false), ...pair(2, true)],
    [...pair(2, false), ...pair(0, false)],
  ];
  expect(between.party.nextTables).toEqual(seating);

  hall.clock.now += 8 * SECOND;
  vi.spyOn(matchSaving, "saveMatch").mockRejectedValueOnce(new Unavailable("Cut short."));
  expect(await outcome(hall.get(`/api/contests/${contest.id}`))).toBe("503 try_again");
  const profiles = await Promise.all(players.map((player) => player.me()));
  const second = (await wait(0)).tables.slice(3);
  expect(second.map(({ names }) => names)).toEqual(seating);
  for (const { name, matchId } of profiles)
    expect(second.find(({ names }) => names.includes(name)).matchId).toBe(matchId);
  expect((await tables())[0].options).toEqual({ target: 2, head: true });
  await expectSound(hall, await ok(contest.host("/end")));
});

it("comes to its end with everyone away, and adds up its tables", async () => {
  const { hall, players, contest, tables, playRound, wait } = await night(6);
  await playRound();
  await wait(8 * SECOND);
  for (const player of players) {
    const { matchId } = await player.me();
    if (matchId) expect((await ok(player.leave({ id: matchId }))).seats.some(({ left }) => left)).toBe(false);
  }
  const [head, side] = await tables();
  await wait(4 * SECOND);
  const throwsSince = async (match) =>
    (await hall.read(match, `after=${match.seq}`)).events.filter(({ type }) => type === "throw");
  expect([(await throwsSince(head)).length, (await throwsSince(side)).length]).toEqual([2, 2]);

  let shown = await contest.read();
  while (shown.status === "playing") shown = await wait(10 * MINUTE);
  expect(shown.tables).toHaveLength(12);
  const wonBy = (name) => shown.tables.filter(({ names, winners }) => winners.includes(names.indexOf(name))).length;
  for (const { name, score, losses } of shown.standings)
    expect([score, losses]).toEqual([wonBy(name), 6 - wonBy(name)]);
  expect(shown.party.mostLosses).toContain(shown.standings.at(-1).name);
  expect(await outcome(players[0].create({ game: "pig" }))).toBe("201");
  await expectSound(hall, shown);

  const stored = await findContest(hall.store, contest.id);
  stored.party.rounds[0][0].result.buncos[0]++;
  await saveContest(hall.store, stored, stored);
  expect(await hall.faults()).toEqual([expect.stringContaining("disagrees with the result")]);
});

it("plays for someone in an earlier match, pauses, seats a latecomer, and forgets the removed", async () => {
  let earlier: unknown;
  const held = await night(5, async ([busy]) => {
    earlier = await ok(busy.create({ game: "damage-duel" }));
  });
  const { hall, room, players, contest, tables, playRound, wait } = held;
  const [busy, gone] = players;
  const seatOf = async ({ name }) => (await tables()).flatMap(({ seats }) => seats).find((seat) => seat.name === name);
  expect((await seatOf(busy)).house).toBe(true);
  expect(await busy.me()).toMatchObject({ matchId: earlier.id, partyId: contest.id });
  await ok(busy.leave(earlier));
  expect([(await busy.me()).matchId, (await seatOf(busy)).house]).toEqual([expect.any(String), false]);

  players.push(...(await room.enrol("Late")));
  await ok(contest.join(players.at(-1)));
  await ok(contest.host("", { paused: true }));
  await playRound();
  await ok(room.person(gone.name, { remove: true }));
  expect((await wait(MINUTE)).party.round).toBe(1);
  await ok(contest.host("", { paused: false }));
  expect((await wait(8 * SECOND)).party.round).toBe(2);
  expect((await seatOf({ name: "Late" })).holder).toBe("person");

  const ended = await ok(contest.host("/end"));
  expect(ended.status).toBe("finished");
  expect([...ended.standings.map(({ name }) => name), ...ended.unranked].sort()).toEqual(
    players.flatMap(({ name }) => (name === gone.name ? [] : name)).sort(),
  );
  expect((await hall.dump()).join()).not.toContain(`"${gone.name}"`);
  await expectSound(hall, ended);
});

it("keeps no name of someone who is removed while they join", async () => {
  const { hall, room } = await withRoom(await openHall());
  const [ann] = await room.enrol("Annika");
  const contest = await newContest(hall.call, room, { format: "party-bunco" });
  vi.spyOn(announce, "commit").mockImplementationOnce(async (...change) => {
    await ok(room.person(ann.name, { remove: true }));
    await announce.commit(...change);
  });
  await contest.join(ann);
  expect((await hall.dump()).join()).not.toContain(ann.name);
  expect(await hall.faults()).toEqual([]);
});

it("needs four people, and has room for forty-eight", async () => {
  const { hall, room } = await withRoom(await openHall());
  const contest = await newContest(hall.call, room, { format: "party-bunco" });
  expect(await outcome(contest.host("/start"))).toBe("409 too_few");
  await ok(room.roster(Array.from({ length: 49 }, (_, index) => nameNumbered(index))));
  expect(await outcome(contest.host("/everyone"))).toBe("409 contest_full");
  expect(await outcome(room.post("/contests", { title: "Night", format: "party-bunco", minutes: 5 }))).toBe(
    "400 invalid_request",
  );
});

it("throws nothing at a table that begins with everyone away, until its pause", async () => {
  const { hall, players, contest, tables, wait } = await night(9);
  for (const player of players) {
    const { matchId: id } = await player.me();
    if (!id) continue;
    expect(await outcome(player.leave({ id }, { version: 999 }))).toBe("409 stale_version");
    await ok(player.leave({ id }));
  }
  await wait(10 * MINUTE);
  expect((await wait(8 * SECOND)).party.round).toBe(2);
  for (const table of await tables())
    expect((await hall.events(table)).filter(({ type }) => type === "throw")).toEqual([]);
  await expectSound(hall, await ok(contest.host("/end")));
});

it("frees its players when its time is up, though nobody has looked", async () => {
  const { hall, players, contest, playRound } = await night(4);
  await ok(contest.host("", { paused: true }));
  await playRound();
  hall.clock.now += 24 * 60 * MINUTE;
  expect(await outcome(players[0].create({ game: "pig" }))).toBe("201");
});

it("goes on past a table that is voided", async () => {
  const { hall, contest, tables, playRound, wait } = await night(4);
  const [{ id }] = await tables();
  const before = await findMatch(hall.store, id);
  await save(hall.store, [], { before, after: { ...before, play: { ...before.play, position: 999 } } });
  expect(await voidMatch(hall.options, id)).toHaveLength(4);
  await contest.read();
  expect((await wait(8 * SECOND)).party.round).toBe(2);
  await playRound();
  expect((await ok(contest.host("/end"))).standings.map(({ played }) => played)).toEqual([1, 1, 1, 1]);
  expect(await hall.faults()).toEqual([]);
});

it("restarts no countdown when a seat goes to the house and back", async () => {
  const { hall, players, named, tables } = await night(4);
  const [table] = await tables();
  const mover = named(table.seats[table.turn].name);
  for (const player of players) if (player !== mover) await ok(player.autoplay(table));
  hall.clock.now += SECOND;
  await ok(mover.autoplay(table));
  expect((await ok(mover.resume(table))).deadline).toBe(table.deadline);

  hall.clock.now += 10 * SECOND;
  await ok(mover.autoplay(table));
  expect(await throwsAt(hall, table)).toHaveLength(1);
});

it("makes one throw after an outage at a table that the house holds", async () => {
  const { hall, players, tables, wait } = await night(4);
  const [table] = await tables();
  for (const player of players) await ok(player.autoplay(table));
  const before = await throwsAt(hall, table);
  await wait(60 * MINUTE);
  expect(await throwsAt(hall, table)).toHaveLength(before.length + 1);
});

it("lets no side table throw on through an outage in which the head table stands still", async () => {
  const { hall, named, tables, wait } = await night(8);
  const [, side] = await tables();
  for (const { name } of side.seats) await ok(named(name).autoplay(side));
  const before = await throwsAt(hall, side);
  await wait(2 * MINUTE);
  expect(await throwsAt(hall, side)).toHaveLength(before.length + 1);
});

/** One round of a night for four, in which the first player's seat is the house's from the start. */
async function roundWithOneAway() {
  const held = await night(4);
  await ok(held.players[0].autoplay((await held.tables())[0]));
  await held.playRound();
  return held;
}

const namesIn = ({ standings }) => standings.map(({ name }) => name).sort();

it("ranks only those who made a throw of their own, in the night and in the season", async () => {
  const { hall, room, players, contest } = await roundWithOneAway();
  const [away, ...present] = players.map(({ name }) => name);
  const ended = await ok(contest.host("/end"));
  expect([namesIn(ended), ended.unranked]).toEqual([present, [away]]);
  expect((await contest.read(`player=${away}`)).own).toMatchObject({ place: null, played: 1 });
  expect(namesIn(await ok(hall.call(`GET /api/rooms/${room.id}/season`, room)))).toEqual(present);
  await expectSound(hall, ended);

  const stored = await findContest(hall.store, contest.id);
  stored.party.rounds[0][0].result.threw = [0, 1, 2, 3];
  await saveContest(hall.store, stored, stored);
  expect(await hall.faults()).toEqual([expect.stringContaining("disagrees with the result")]);
});

it("counts all of a guest's rounds once they have thrown", async () => {
  const { players, contest, tables, playRound, wait } = await roundWithOneAway();
  await wait(8 * SECOND);
  await ok(players[0].resume((await tables())[0]));
  await playRound();
  expect((await contest.read(`player=${players[0].name}`)).own).toMatchObject({ place: expect.any(Number), played: 2 });
});

it("lets a result stand that does not say who threw", async () => {
  const { hall, contest } = await roundWithOneAway();
  await ok(contest.host("/end"));
  const stored = await findContest(hall.store, contest.id);
  delete stored.party.rounds[0][0].result.threw;
  await saveContest(hall.store, stored, stored);
  await resetTotals(hall.store, stored.room);
  expect([(await contest.read()).standings.length, await hall.faults()]).toEqual([4, []]);
});

it("does not rank someone who is removed before the end, and keeps the place of one removed after it", async () => {
  const { hall, room, players, contest, playRound } = await night(4);
  const [before, after, ...others] = players.map(({ name }) => name);
  await playRound();
  await ok(room.person(before, { remove: true }));
  const ended = await ok(contest.host("/end"));
  expect([namesIn(ended), ended.unranked]).toEqual([[after, ...others], []]);
  await ok(room.person(after, { remove: true }));
  expect((await contest.read()).standings).toEqual(
    ended.standings.map((row) => (row.name === after ? { ...row, name: "Removed player" } : row)),
  );
  await expectSound(hall, ended);
});

it.each([
  ["no schedule", (contest) => delete contest.party],
  ["no guests", (contest) => delete contest.party.guests],
  ["an unknown format", (contest) => Object.assign(contest, { format: "lottery" })],
])("has the audit name a stored night with %s", async (_, damage) => {
  const { hall, contest, playRound } = await night(4);
  await playRound();
  const stored = await findContest(hall.store, contest.id);
  damage(stored);
  await saveContest(hall.store, stored, stored);
  expect(await hall.faults()).toContain(`The contest ${contest.id} is malformed.`);
});

it("lists the formats when a new contest names none", async () => {
  const { room } = await withRoom(await openHall());
  const { body } = await room.post("/contests", { title: "Friday" });
  expect(body.detail).toBe('"format" is missing. Give chips, wins, party-bunco, knockout or assignment.');
});
