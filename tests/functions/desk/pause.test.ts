import { expect, it } from "vitest";
import { SECONDS_BETWEEN_ROUNDS } from "../../../shared/contests/terms.ts";
import { countedFunction } from "../../support/faults.ts";
import { HOUR, MINUTE, nameNumbered, ok, outcome, playerOf, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";

const openHall = useHalls();
const PIG = { game: "pig", friendly: true, seats: 2, secondsPerMove: 30 };

async function classOf(people = 2, settings = {}) {
  const { hall, room } = await withRoom(await openHall(settings));
  const players = await room.enrol(...Array.from({ length: people }, (_, index) => nameNumbered(index)));
  return {
    hall,
    room,
    players,
    pause: () => ok(room.change({ paused: true })),
    resume: () => ok(room.change({ paused: false })),
    secondsUntil: (time) => (Date.parse(time) - hall.clock.now) / SECOND,
  };
}

it("refuses every way to open a match or take a seat, until the room goes on", async () => {
  const { hall, room, players, pause, resume } = await classOf(8);
  const [ann, ben, cleo, dan, eve, fay, gus, hal] = players;
  const contest = await newContest(hall.call, room, { format: "wins" });
  await contest.startWithEveryone();
  const old = await ok(ben.leave(await hall.seat([ann, ben], PIG)));
  if (old.status === "playing") await ok(ann.leave(old));
  await ok(ann.rematch(old));
  const solo = await hall.playOut(await ok(hal.create({ game: "odd-or-even", bid: 1 })), players);
  const table = await ok(cleo.create({ ...PIG, seats: 3 }));
  const ways = [
    () => ben.rematch(old),
    () => hal.rematch(solo),
    () => dan.join(table),
    () => cleo.seatHouse(table),
    () => eve.create(PIG),
    () => contest.findTable(fay, { game: "pig" }),
    () => hall.call("POST /api/daily", gus),
  ];
  expect((await pause()).paused).toBe(true);
  for (const open of ways) expect(await outcome(open()), `${open}`).toBe("409 room_paused");
  const [elsewhere] = await hall.register("Sam");
  await ok(elsewhere.create(PIG));
  expect((await resume()).paused).toBe(false);
  for (const open of ways) await ok(open());
  expect(await hall.faults()).toEqual([]);
});

it.each(["a page", "the sweeper", "nothing"])("costs no move or table, if %s reads meanwhile", async (reader) => {
  const { hall, players, pause, resume, secondsUntil } = await classOf(3);
  const match = await hall.seat(players.slice(0, 2), PIG);
  const table = await ok(players[2].create(PIG));
  hall.clock.now += 25 * SECOND;
  await pause();
  hall.clock.now += 2 * HOUR;
  if (reader === "a page") expect(await hall.read(match)).toMatchObject({ deadline: null, dueAt: null });
  if (reader === "the sweeper") expect(await hall.sweep()).toEqual({ looked: 2, failed: 0 });
  expect(await hall.faults()).toEqual([]);
  await resume();
  hall.clock.now += 10 * SECOND;
  await resume();
  await hall.sweep();
  const after = await hall.read(match);
  expect([after.seq, secondsUntil(after.deadline)]).toEqual([match.seq, 20]);
  expect(await hall.read(table)).toMatchObject({ status: "waiting", openedAt: table.openedAt });

  hall.clock.now += HOUR;
  await hall.sweep();
  expect((await hall.events(match)).map(({ type }) => type)).toContain("timeout");
  expect((await hall.read(table)).cancelReason).toBe("unfilled");
});

it("restarts a countdown after a short pause, tells followers, and makes no move stale", async () => {
  const { sockets, connect } = socketGateway();
  const { hall, room, players, pause, resume, secondsUntil } = await classOf(2, { sockets });
  const match = await hall.seat(players, PIG);
  const socket = connect(hall);
  await socket.send({ follow: "match", id: match.id, key: room.token });
  await pause();
  await hall.read(match);
  hall.clock.now += 10 * SECOND;
  await resume();
  await hall.read(match);
  expect(socket.received().map(({ match: { deadline } }) => deadline && secondsUntil(deadline))).toEqual([null, 30]);

  const mover = players[match.turn];
  const moved = await ok(mover.move(match));
  expect((await ok(mover.move(match))).version).toBe(moved.version);
  expect(await outcome(mover.move({ ...match, version: match.version + 1 }))).toBe("409 stale_version");
});

it("takes a move during a pause, and after it a move is one write again", async () => {
  const { hall, players, pause, resume, secondsUntil } = await classOf();
  const { call, taken } = countedFunction(hall);
  const move = (match) => ok(playerOf(call, "", players[match.turn].token).move(match));
  const match = await hall.seat(players, PIG);
  await pause();
  const during = await move(await hall.read(match));
  expect(during.deadline).toBeNull();
  await resume();
  const after = await move(during);
  expect(secondsUntil(after.deadline)).toBe(30);
  taken();
  await move(after);
  expect(taken()).toEqual(["PutItem"]);
});

it("still ends a contest at its time", async () => {
  const { hall, room, players, pause } = await classOf();
  const contest = await newContest(hall.call, room, { format: "wins", minutes: 5 });
  const { endsAt } = await contest.startWithEveryone();
  const match = await hall.seat(players, { game: "pig", contest: contest.id });
  await pause();
  expect((await hall.read(match)).dueAt).toBe(endsAt);
  hall.clock.now += 5 * MINUTE;
  expect(await contest.read()).toMatchObject({ status: "finished", roomPaused: true });
  expect((await hall.read(match)).status).toBe("finished");
  expect(await hall.faults()).toEqual([]);
});

it("holds a Bunco night's tables, also the house's, and its next round", async () => {
  const { hall, room, players, pause, resume, secondsUntil } = await classOf(8);
  const contest = await newContest(hall.call, room, { format: "party-bunco" });
  const { tables } = await contest.startWithEveryone();
  const matches = tables.map(({ matchId }) => ({ id: matchId }));
  for (const player of players.filter(({ name }) => tables[1].names.includes(name)))
    await ok(player.autoplay(matches[1]));
  const progress = () => Promise.all(matches.map(async (match) => (await hall.read(match)).seq));
  const before = await progress();
  await pause();
  hall.clock.now += MINUTE;
  expect((await contest.read()).dueAt).toBeNull();
  await resume();
  await contest.read();
  expect(await progress()).toEqual(before);

  await hall.playOut(await hall.read(matches[0]), players);
  while (!(await contest.read()).party.nextRoundAt) hall.clock.now += 3 * SECOND;
  await pause();
  hall.clock.now += HOUR;
  await hall.sweep();
  expect(await contest.read()).toMatchObject({ dueAt: null, party: { round: 1, nextRoundAt: null } });
  expect(await hall.faults()).toEqual([]);
  await resume();
  expect(secondsUntil((await contest.read()).party.nextRoundAt)).toBe(SECONDS_BETWEEN_ROUNDS);
  hall.clock.now += SECONDS_BETWEEN_ROUNDS * SECOND;
  expect((await contest.read()).party.round).toBe(2);
  expect(await hall.faults()).toEqual([]);
});

it.each(["wins", "party-bunco"])("starts no contest of the format %s until the room goes on", async (format) => {
  const { hall, room, pause, resume } = await classOf(4);
  const contest = await newContest(hall.call, room, { format });
  await pause();
  await ok(contest.host("/everyone"));
  expect(await outcome(contest.host("/start"))).toBe("409 room_paused");
  await resume();
  expect((await ok(contest.host("/start"))).status).toBe("playing");
  await pause();
  expect(await outcome(contest.host("/start"))).toBe("200");
});
