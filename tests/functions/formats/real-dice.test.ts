import { describe, expect, it } from "vitest";
import { findContest } from "../../../functions/contests/store.ts";
import { upTo } from "../../../shared/engine/numbers.ts";
import { storeBehind } from "../../support/faults.ts";
import { DAY, MINUTE, nameNumbered, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { saveContest } from "../../support/store.ts";

const openHall = useHalls();

const NIGHT = { format: "party-bunco" };
const KNOCKOUT = { format: "knockout", games: ["pig"] };
/** Each format's settings, and the winners for either side of a table. */
const FORMATS = [
  ["a Bunco night", NIGHT, [0, 2], [1, 3]],
  ["a knockout", KNOCKOUT, [0], [1]],
];

async function club(people, settings, { paused = false } = {}) {
  const { hall, room } = await withRoom(await openHall());
  const players = await room.enrol(...upTo(people).map(nameNumbered));
  const contest = await newContest(hall.call, room, { realDice: true, ...settings });
  await ok(contest.host("", { paused }));
  const { tables } = await contest.startWithEveryone();
  const named = (name) => players.find((player) => player.name === name);
  const enter = (body, { token } = room, call = hall.call) =>
    call(`POST /api/contests/${contest.id}/results`, { token, body: { round: 1, table: 1, ...body } });
  async function enterRound(result) {
    for (const { round, table, winners } of (await contest.read()).tables)
      if (!winners.length) await ok(enter({ round, table, ...result }));
    return contest.read();
  }
  function wait(milliseconds) {
    hall.clock.now += milliseconds;
    return contest.read();
  }
  const season = async () => (await ok(room.get(`/api/rooms/${room.id}/season`))).standings;
  const seated = tables.map(({ names }) => names.map(named));
  return { hall, room, players, contest, seated, enter, enterRound, wait, season };
}

const roundOf = ({ party, bracket }) => (party ?? bracket).round;
const namesIn = (rows) => rows.map(({ name }) => name).sort();
const refusal = async (reply) => `${await outcome(reply)}: ${(await reply).body.detail}`;

describe("a Bunco night", () => {
  it("takes ten through six rounds from the host's key alone, and ranks no ghost", async () => {
    const { hall, room, players, contest, enter, enterRound, wait, season } = await club(10, NIGHT, { paused: true });
    const first = await contest.read();
    expect(first).toMatchObject({ realDice: true, secondsPerMove: null, party: { bell: false } });
    expect(first.tables.map(({ matchId }) => matchId)).toEqual([null, null, null]);
    expect(first.tables[2].names.slice(2)).toEqual(["Ghost 1", "Ghost 2"]);
    await ok(players[0].leave(await ok(players[0].create({ game: "pig" }))));

    const result = { winners: [0, 2], points: [21, 5, 2, 4], buncos: [1, 0, 0, 0] };
    for (const round of [1, 2, 3, 4, 5]) {
      for (const _ of upTo(2)) expect((await ok(contest.host("", { bell: round }))).party.bell).toBe(true);
      const { party } = await enterRound(result);
      expect(roundOf(await wait(MINUTE))).toBe(round);
      await ok(contest.host("", { startRound: round + 1 }));
      const next = await ok(contest.host("", { startRound: round + 1, bell: round }));
      expect(next.party).toMatchObject({ round: round + 1, paused: true, bell: false });
      expect(next.tables.slice(-3).map(({ names }) => names)).toEqual(party.nextTables);
    }
    expect(await enterRound(result)).toMatchObject({ status: "playing", party: { nextTables: null } });
    expect(await refusal(contest.host("", { startRound: 7 }))).toContain("Round 6 was the last.");
    await ok(enter({ round: 6, ...result, winners: [1, 3] }));

    const ended = await ok(contest.host("/end"));
    expect(ended.status).toBe("finished");
    expect(namesIn(ended.standings)).toEqual(namesIn(players));
    for (const { name, ...row } of ended.standings) {
      const own = ended.tables.filter(({ names }) => names.includes(name));
      const score = own.filter(({ names, winners }) => winners.includes(names.indexOf(name))).length;
      const buncos = own.filter(({ names }) => names[0] === name).length;
      const points = own.reduce((total, { names }) => total + (names.indexOf(name) % 2 ? 9 : 23), 0);
      expect(row).toMatchObject({ played: 6, score, losses: 6 - score, buncos, points });
    }
    expect(await season()).toMatchObject(Array(10).fill({ played: 1, realDice: 1 }));
    expect((await ok(room.get(`/api/rooms/${room.id}/contests`))).contests[0].realDice).toBe(true);
    expect(await hall.faults()).toEqual([]);
  });

  it("gives a leaver's seat to a ghost, and a ghost's to a latecomer", async () => {
    const { hall, room, contest, seated, enter, enterRound, wait } = await club(8, NIGHT);
    const [[leaver], [, removed]] = seated;
    await ok(contest.leave(leaver));
    await ok(room.person(removed.name, { remove: true }));
    const { tables } = await contest.read();
    expect([tables[0].names[0], tables[1].names[1]]).toEqual(["Ghost 1", "Ghost 2"]);
    expect(await outcome(enter({ winners: [0, 2] }, leaver))).toBe("403 not_seated");

    const late = await room.enrol("Lee", "Mo", "Ned");
    const joins = [];
    for (const each of late) joins.push(await outcome(contest.join(each)));
    expect(joins).toEqual(["200", "200", "409 contest_full"]);
    expect((await enterRound({ winners: [0, 2] })).unranked).toEqual(["Lee", "Mo"]);
    await wait(8 * SECOND);
    const { standings } = await enterRound({ winners: [0, 2] });
    const stayed = seated.flat().filter((each) => each !== leaver && each !== removed);
    expect(namesIn(standings)).toEqual(namesIn([...stayed, ...late.slice(0, 2)]));
    expect(await hall.faults()).toEqual([]);
  });

  it("needs no result from a table of ghosts, and hears no bell from one", async () => {
    const { hall, contest, seated, enter, wait } = await club(8, NIGHT);
    for (const each of seated[0]) await ok(contest.leave(each));
    expect((await ok(enter({ table: 2, winners: [1, 3] }))).party.bell).toBe(false);
    expect(roundOf(await wait(8 * SECOND))).toBe(2);
    expect(await hall.faults()).toEqual([]);
  });
});

describe("a knockout", () => {
  it("takes eleven to a champion", async () => {
    const { hall, contest, enterRound, wait, season } = await club(11, KNOCKOUT);
    while ((await enterRound({ winners: [1], points: [80, 104] })).status === "playing") await wait(8 * SECOND);
    const { standings, bracket, tables } = await contest.read();
    expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]);
    expect(tables.at(-1)).toMatchObject({ matchId: null, points: [80, 104], names: { 1: bracket.champion } });
    expect((await season())[0]).toMatchObject({ name: bracket.champion, score: 11, realDice: 1 });
    await ok(contest.host("", { practice: true }));
    expect(await season()).toEqual([]);
    expect(await hall.faults()).toEqual([]);
  });

  it("lets a correction change who goes through, and who is champion", async () => {
    const { contest, seated, enter, enterRound } = await club(4, KNOCKOUT, { paused: true });
    await enterRound({ winners: [0] });
    await ok(enter({ winners: [1], replaces: { winners: [0] } }));
    const { tables } = await ok(contest.host("", { startRound: 2 }));
    expect(tables[2].names).toEqual([seated[0][1].name, seated[1][0].name]);
    expect(await enterRound({ winners: [1] })).toMatchObject({ status: "playing", bracket: { champion: null } });
    await ok(enter({ round: 2, winners: [0] }));
    expect((await ok(contest.host("", { paused: false }))).bracket.champion).toBe(seated[0][1].name);
  });

  it.each(["leaves", "is removed"])("takes it as conceded when someone %s", async (way) => {
    const { hall, room, contest, seated, enter } = await club(4, KNOCKOUT);
    const [[goer, stayer]] = seated;
    await ok(way === "leaves" ? contest.leave(goer) : room.person(goer.name, { remove: true }));
    const { bracket, standings } = await contest.read();
    expect(bracket.pairings[0][0]).toMatchObject({ winner: 1, outcome: "left" });
    expect(namesIn(standings)).toEqual([stayer.name]);
    expect(await refusal(enter({ winners: [1], points: [10, 20] }))).toContain("has conceded");
    expect(await refusal(enter({ winners: [0] }))).toContain("has conceded");
    expect(await hall.faults()).toEqual([]);
  });

  it("leaves a table unplayed when someone is removed after its time is up", async () => {
    const { hall, room, seated, wait } = await club(4, KNOCKOUT);
    hall.clock.now += DAY;
    await ok(room.person(seated[0][0].name, { remove: true }));
    expect(await wait(0)).toMatchObject({ status: "finished", standings: [] });
  });
});

describe.each(FORMATS)("%s", (_name, settings, first, second) => {
  it("takes a result from the table once, and a correction from the host until the next round", async () => {
    const { contest, seated, enter, enterRound, wait } = await club(8, settings);
    const [[ann, ben], [stranger]] = seated;
    expect(await outcome(enter({ winners: first }, stranger))).toBe("403 not_seated");
    expect(await ok(enter({ winners: first }, ann))).not.toHaveProperty("screenKey");
    await ok(enter({ winners: first.toReversed(), replaces: { winners: [] } }, ben));
    for (const reply of [
      enter({ winners: second }, ben),
      enter({ winners: second, replaces: { winners: first } }, ann),
      enter({ winners: second, replaces: { winners: [] } }),
    ])
      expect(await refusal(reply)).toMatch(new RegExp(`^409 result_entered: .*${ann.name}.* won`));

    await enterRound({ winners: first });
    await wait(7 * SECOND);
    expect((await ok(enter({ winners: second }))).tables[0].winners).toEqual(second);
    expect(roundOf(await wait(7 * SECOND))).toBe(1);
    expect(roundOf(await wait(SECOND))).toBe(2);
    expect(await outcome(enter({ winners: first }))).toBe("409 round_over");
    await ok(enter({ winners: second }, ben));
    expect((await contest.read()).tables[0].winners).toEqual(second);
  });

  it.each(["two players", "a player and the host", "two hosts"])("lets one of %s win a race", async (who) => {
    const { hall, room, contest, seated, enter } = await club(8, settings);
    const [ann, ben] = seated[0];
    const [quick, slow] = { "two players": [ann, ben], "two hosts": [room, room] }[who] ?? [ann, room];
    // The rival's whole request comes between this one's read and its write.
    let rival: Promise<unknown>;
    const store = storeBehind(hall, async ({ operation, send }) => {
      if (/Put|Write/.test(operation)) {
        rival ??= enter({ winners: first }, quick);
        await rival;
      }
      return send();
    });
    expect(await outcome(enter({ winners: second }, slow, hall.newFunction({ store })))).toBe("409 result_entered");
    expect(await outcome(rival)).toBe("200");
    expect((await contest.read()).tables[0].winners).toEqual(first);
  });

  it("takes every table's result at once", async () => {
    const { contest, seated, enter } = await club(16, settings);
    await Promise.all(seated.map(([each], index) => ok(enter({ table: index + 1, winners: second }, each))));
    expect((await contest.read()).tables.map(({ winners }) => winners)).toEqual(seated.map(() => second));
  });

  it("takes results in a paused room, but starts no round", async () => {
    const { room, contest, enterRound, wait } = await club(8, settings);
    await ok(room.change({ paused: true }));
    await enterRound({ winners: first });
    expect(roundOf(await wait(MINUTE))).toBe(1);
    expect(await outcome(contest.host("", { startRound: 2 }))).toBe("409 room_paused");
    await ok(room.change({ paused: false }));
    expect(roundOf(await wait(8 * SECOND))).toBe(2);
  });

  it.each(["the host", "a day's pause"])("leaves tables unplayed when %s ends it", async (cause) => {
    const { hall, contest, seated, enter, season } = await club(8, settings, { paused: true });
    await ok(enter({ winners: first }));
    if (cause === "the host") await ok(contest.host("/end"));
    else hall.clock.now += DAY;
    await hall.sweep();
    expect((await findContest(hall.store, contest.id)).status).toBe("finished");
    expect((await contest.read()).tables[1].winners).toEqual([]);
    expect(namesIn(await season())).toEqual(namesIn(seated[0]));
    const late = [enter({ table: 2, winners: first }), enter({ winners: second }), contest.host("", { startRound: 2 })];
    expect(await Promise.all(late.map(outcome))).toEqual(Array(3).fill("409 contest_over"));
    await ok(enter({ winners: first }));
    expect(await hall.faults()).toEqual([]);
  });

  it("says what is wrong with a request", async () => {
    const { hall, room, contest, enter } = await club(8, settings);
    const isNight = settings === NIGHT;
    for (const [body, cause] of [
      ...[[], [0, 1], [0, 0], [4], [0, 1, 2, 3]].map((winners) => [{ winners }, /"winners" is not (a team|one seat)/]),
      [{ winners: undefined }, '"winners" is missing'],
      [{ winners: 0 }, '"winners" is not a list'],
      [{ points: [1, 2, 3] }, '"points" does not fit the table'],
      [{ points: [-1, 2] }, '"points.0" is negative'],
      [{ points: [1, 2.5] }, '"points.1" is a fraction'],
      [{ buncos: [1, 0] }, isNight ? '"buncos" does not fit' : '"buncos" does not go with a knockout'],
      [{ table: 5 }, "Round 1 has no table 5."],
      [{ round: 2 }, "Round 2 has not started."],
    ]) {
      const reply = await enter({ winners: first, ...body });
      expect(await outcome(reply)).toBe("400 invalid_request");
      expect(reply.body.detail).toMatch(cause);
    }
    expect(await refusal(contest.host("", { startRound: 2 }))).toMatch(/^409 round_not_over: Tables 1.* no result/);
    expect(await refusal(contest.host("", { startRound: 3 }))).toContain("Round 2 has not started.");
    expect(await refusal(contest.host("", { bell: 2 }))).toContain(isNight ? "has not started" : "no bell");

    const result = { round: 1, table: 1, winners: first };
    const waiting = await newContest(hall.call, room, { ...settings, realDice: true });
    for (const reply of [waiting.host("/results", result), waiting.host("", { startRound: 1 })])
      expect(await outcome(reply)).toBe("409 contest_not_started");
    await ok(waiting.host("/everyone"));
    expect(await outcome(waiting.host("/start"))).toBe("409 already_playing");
    const other = await newContest(hall.call, room, { ...settings, realDice: false });
    for (const reply of [
      other.host("/results", result),
      other.host("", { bell: 1 }),
      other.host("", { startRound: 2 }),
    ])
      expect(await refusal(reply)).toContain("400 invalid_request: This contest is not played with real dice");
  });

  it("has no rolls, but a report, and lets its guests be renamed and removed, and its room deleted", async () => {
    const { hall, room, contest, seated, enterRound, season } = await club(4, settings);
    const [ann, ben] = seated[0];
    await enterRound({ winners: first });
    await ok(contest.host("/end"));
    for (const query of ["", `contest=${contest.id}`]) {
      expect((await ok(room.get(`/api/rooms/${room.id}/dice?${query}`))).dice).toEqual([]);
      const { csv } = await ok(room.get(`/api/rooms/${room.id}/rolls?${query}`));
      expect(csv.trim().split("\n")).toHaveLength(1);
    }
    await ok(room.person(ann.name, { rename: "Ann" }));
    await ok(room.person(ben.name, { remove: true }));
    expect((await contest.read()).tables[0].names.slice(0, 2)).toEqual(["Ann", "Removed player"]);
    expect(await season()).toContainEqual(expect.objectContaining({ name: "Ann", realDice: 1 }));
    const { players } = await ok(room.get(`/api/contests/${contest.id}/report`));
    expect(players).toHaveLength(3);
    expect(players).toContainEqual({ name: "Ann", played: 1, wins: 1, matches: [], results: [] });
    expect(await hall.faults()).toEqual([]);
    expect((await ok(room.post("/delete"))).deleted).toBe(true);
    expect(await findContest(hall.store, contest.id)).toBeUndefined();
  });

  it("has the audit catch a result that nobody could have entered", async () => {
    const { hall, contest, enterRound, wait } = await club(8, settings);
    await enterRound({ winners: first });
    await wait(8 * SECOND);
    const { result } = (await findContest(hall.store, contest.id)).party.rounds[0][1];
    const damages = [{ winners: [0, 1] }, { winners: [] }, { points: [1] }, { threw: [0] }, { rolls: {} }];
    for (const damaged of [...damages.map((damage) => ({ ...result, ...damage })), undefined]) {
      const stored = await findContest(hall.store, contest.id);
      stored.party.rounds[0][1].result = damaged;
      await saveContest(hall.store, stored, stored);
      expect(await hall.faults()).toEqual([`Contest ${contest.id} has no possible result for table 2 of round 1.`]);
    }
  });

  it("waits for a move on phones when its countdown is off", async () => {
    const { hall, contest, wait } = await club(4, { ...settings, realDice: false, secondsPerMove: 0 });
    const { tables, secondsPerMove } = await contest.read();
    expect(secondsPerMove).toBe(0);
    const match = await hall.read({ id: tables[0].matchId });
    expect(match).toMatchObject({ status: "playing", secondsPerMove: null, deadline: null });
    await wait(30 * MINUTE);
    expect((await hall.read(match)).version).toBe(match.version);
    expect((await ok(contest.host("/end"))).status).toBe("finished");
    expect(await hall.faults()).toEqual([]);
  });
});

it("gives no other format real dice, or a countdown of 0", async () => {
  const { room } = await withRoom(await openHall());
  const announce = (settings) => refusal(room.post("/contests", { title: "Friday", format: "wins", ...settings }));
  expect(await announce({ realDice: true })).toContain('"realDice" does not go with the format wins');
  expect(await announce({ secondsPerMove: 0 })).toContain('"secondsPerMove" is too small');
  expect(await announce({ ...NIGHT, secondsPerMove: 3 })).toContain("or 0 for none");
});
