import { describe, expect, it } from "vitest";
import { scoresheetWrites } from "../../../functions/contests/scoresheet.ts";
import { entrantWrite, findEntrant } from "../../../functions/contests/store.ts";
import { readDocument, restoreDocument } from "../../../functions/owner/documents.ts";
import { FORMAT } from "../../../functions/store/item.ts";
import { DAY, ok, outcome, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";

const openHall = useHalls();
const DUE = "2030-01-08T00:00:00.000Z";
const PIG = { format: "assignment", games: ["pig"], options: { goal: 50 }, maxMatches: 2, due: DUE };

async function assigned(settings = {}, rules = {}) {
  const { sockets, connect } = socketGateway();
  const { hall, room } = await withRoom(await openHall({ sockets }), { rules });
  const players = await room.enrol("Ann", "Ben", "Cy");
  const contest = await newContest(hall.call, room, { ...PIG, ...settings });
  const open = (player, more = {}) =>
    player.create({ game: settings.games?.[0] ?? "pig", contest: contest.id, ...more });
  const finish = async (player) => ok(player.autoplay(await ok(open(player))));
  const readAs = (token, query = "") => ok(hall.call(`GET /api/contests/${contest.id}?${query}`, { token }));
  return { hall, room, players, contest, open, finish, readAs, connect };
}

describe("an assignment", () => {
  it("is on at once, for later members too, with its options, the house and no bids", async () => {
    const { hall, room, players, contest, open, finish } = await assigned({ note: " Bank early? " });
    const [ann] = players;
    expect(await contest.read()).toMatchObject({ status: "playing", due: DUE, endsAt: DUE, note: "Bank early?" });
    const [late] = await room.enrol("Late");
    const match = await ok(open(late, { options: { goal: 100 }, public: true }));
    expect(match).toMatchObject({ status: "playing", options: { goal: 50 }, public: false, private: true });
    expect(match.seats.map(({ holder }) => holder)).toEqual(["person", "house"]);

    expect(await outcome(open(ann, { bid: 5 }))).toBe("400 invalid_bid");
    expect(await outcome(open(ann, { guests: [{ key: players[1].token }] }))).toBe("400 invalid_request");
    expect(await outcome(contest.findTable(ann, { game: "pig" }))).toBe("400 invalid_request");
    const rematch = await ok(ann.rematch(await finish(ann)));
    expect(rematch).toMatchObject({ contest: contest.id, private: true, status: "playing" });
    await ok(ann.autoplay(rematch));
    expect(await outcome(open(ann))).toBe("409 no_matches_left");
    expect(await outcome(ann.create({ game: "pig" }))).toBe("201");
    expect(await hall.faults()).toEqual([]);
  });

  it("tells the host who has played, who is in a first match and who has not begun", async () => {
    const { room, players, contest, open, finish } = await assigned();
    const [ann, ben, cy] = players;
    await finish(ann);
    await ok(open(ben));
    await ok(cy.create({ game: "pig" }));
    expect(await outcome(open(cy))).toBe("409 already_playing");
    await ok(contest.host("/everyone"));
    const [di] = await room.enrol("Di");
    await ok(room.change({ paused: true }));
    expect(await outcome(open(di))).toBe("409 room_paused");
    expect(await contest.read()).toMatchObject({
      standings: [{ name: "Ann", played: 1 }],
      unranked: ["Ben", "Cy", "Di"],
      notBegun: ["Cy", "Di"],
    });
    const first = await contest.read("limit=3");
    const second = await contest.read(`limit=3&cursor=${first.nextCursor}`);
    expect([first.unranked, second.unranked, second.nextCursor]).toEqual([["Ben", "Cy"], ["Di"], null]);
  });

  it.each([true, false])("keeps results to the player and the host, with membersOnly %s", async (membersOnly) => {
    const { hall, room, players, contest, open, readAs, connect } = await assigned(
      { games: ["yacht"], options: {} },
      { membersOnly },
    );
    const [ann, ben] = players;
    const boardBefore = await room.board();
    const match = await hall.playOut(await ok(open(ann)), [ann]);
    await ok(ann.leave(await ok(open(ann))));
    expect(match.seatCount).toBe(1);
    expect(await readAs(ann.token)).toMatchObject({ standings: [], own: { place: null, played: 2 } });
    expect((await contest.read("player=Ann")).own.played).toBe(2);

    for (const token of [ben.token, contest.screenKey, ...(membersOnly ? [] : [undefined])]) {
      const shown = await readAs(token, "player=Ann");
      expect([shown.own, JSON.stringify(shown).includes("Ann")]).toEqual([undefined, false]);
      for (const path of ["", "/events"])
        expect(await outcome(hall.call(`GET /api/matches/${match.id}${path}`, { token }))).toBe("403 not_seated");
      const followed = await connect(hall).send({ follow: "match", id: match.id, key: token });
      expect(followed.problem.code).toBe("not_seated");
    }
    const chart = (token) => outcome(hall.call(`GET /api/rooms/${room.id}/dice?contest=${contest.id}`, { token }));
    expect(await chart(ben.token)).toBe("403 boards_hidden");
    expect(await chart(undefined)).toBe(membersOnly ? "403 members_only" : "403 boards_hidden");
    for (const key of [room.token, contest.screenKey]) expect(await chart(key)).toBe("200");
    expect(await ok(contest.join(ben))).toMatchObject({ standings: [], unranked: [] });
    expect(await outcome(hall.call(`GET /api/matches/${match.id}/seats`, ben))).toBe("403 not_seated");
    for (const { token } of [ann, room]) {
      const { status, headers } = await hall.call(`GET /api/matches/${match.id}`, { token });
      expect([status, headers["cache-control"]]).toEqual([200, "private, no-store"]);
    }
    expect([await room.board(), await room.board("board=yacht-best")]).toEqual([boardBefore, []]);
    expect((await ok(hall.call(`GET /api/players/Ann?room=${room.id}`, ben))).gamesPlayed).toBe(0);
    expect((await ann.me()).gamesPlayed).toBe(2);
    expect(await hall.faults()).toEqual([]);
  });

  it("ends when it is due, and stays off the wins board, the big screen and the season", async () => {
    const { hall, room, players, contest, open, finish } = await assigned({}, { betting: false });
    const [ann, ben] = players;
    const onScreen = async () => (await ok(room.get(`/api/rooms/${room.id}/screen`))).contest;
    expect(await onScreen()).toBeNull();
    expect(await outcome(contest.host("", { practice: false }))).toBe("400 invalid_request");
    await finish(ann);
    hall.clock.now += 6.5 * DAY;
    await ok(open(ben));
    hall.clock.now += DAY / 2;
    await hall.sweep();
    expect(await hall.dump()).not.toContainEqual(expect.stringContaining('"status":"playing"'));
    expect(await outcome(open(ann))).toBe("409 contest_over");
    expect(await contest.read()).toMatchObject({ standings: [{ played: 1 }, { played: 1 }], notBegun: ["Cy"] });
    expect(await onScreen()).toBeNull();
    expect(await room.board("board=wins")).toEqual([]);
    expect(await ok(room.post("/season"))).toMatchObject({ number: 1, standings: [] });
    expect(await hall.faults()).toEqual([]);
  });

  it("lets only the host take someone out, and forgets whoever is removed", async () => {
    const { hall, room, players, contest, open, finish, readAs } = await assigned();
    const [ann, ben] = players;
    expect(await outcome(contest.leave(ann))).toBe("403 not_host");
    await ok(contest.host("/leave", { name: "Ann" }));
    expect(await readAs(ann.token)).toMatchObject({ own: null, exit: "taken-out" });
    expect(await outcome(open(ann))).toBe("403 not_entered");
    await finish(ben);
    await ok(room.person("Ben", { remove: true }));
    expect(await contest.read()).toMatchObject({ standings: [], unranked: ["Cy"] });
    await ok(contest.host("/enter", { name: "Ann" }));
    await finish(ann);

    const documents = (await hall.dump()).map((line) => JSON.parse(line));
    expect(JSON.stringify(documents)).not.toContain('"Ben"');
    expect(documents.map((document) => readDocument(document, FORMAT))).toEqual(documents);
    expect(await hall.faults()).toEqual([]);
  });

  it("reads a due time on the room's clock, and names what is wrong with a proposal", async () => {
    const { room } = await assigned({}, { timeZone: "Europe/Berlin" });
    const propose = async (change) => (await room.post("/contests", { title: "Week one", ...PIG, ...change })).body;
    for (const [due, moment] of [
      ["2030-01-08T16:00+02:00", "2030-01-08T14:00"],
      ["2030-07-08T16:00", "2030-07-08T14:00"],
      ["2030-01-08", "2030-01-08T22:59"],
      ["2030-03-31T01:30", "2030-03-31T00:30"],
      ["2030-03-31T02:30", "2030-03-31T01:30"],
      ["2030-10-27T02:30", "2030-10-27T01:30"],
    ])
      expect((await propose({ due })).due).toBe(`${moment}:00.000Z`);
    for (const [change, cause] of [
      [{ due: undefined }, '"due" is missing'],
      [{ due: "Friday" }, '"due" is not a time'],
      [{ due: "2030-02-30T10:00:00Z" }, '"due" is not a time'],
      [{ due: 5 }, '"due" is not a time'],
      [{ due: "2029-12-31T10:00:00Z" }, '"due" has passed'],
      [{ due: "2032-01-01" }, '"due" is too far off'],
      [{ maxMatches: null }, '"maxMatches" is missing'],
      [{ games: ["pig", "yacht"] }, "takes one game"],
      [{ options: { goal: 7 } }, "goal"],
      [{ note: "x".repeat(501) }, '"note" is too long'],
      [{ minutes: 5 }, '"minutes" does not go'],
      [{ format: "wins" }, '"due" does not go'],
      [{ format: "wins", due: undefined, games: undefined }, '"options" go with one game'],
    ])
      expect((await propose(change)).detail).toContain(cause);
  });
});

it("plays every table of a race with its options, beside an assignment", async () => {
  const { hall, room, players } = await assigned();
  const race = await newContest(hall.call, room, { format: "wins", games: ["pig"], options: { goal: 50 } });
  await race.startWithEveryone();
  await newContest(hall.call, room, PIG);
  expect((await ok(race.findTable(players[0], { game: "pig" }))).options).toEqual({ goal: 50 });
  const opened = await ok(players[1].create({ game: "pig", contest: race.id, options: { goal: 100 } }));
  expect(opened.options).toEqual({ goal: 50 });
  expect((await ok(room.get(`/api/rooms/${room.id}/screen`))).contest).toBe(race.id);
});

it("keeps an assignment on the first page of contests until it ends, also after an import", async () => {
  const { hall, room, contest } = await assigned();
  const later = [];
  for (const settings of [PIG, { format: "wins" }, { format: "wins" }, PIG]) {
    hall.clock.now += 1000;
    later.push(await newContest(hall.call, room, settings));
  }
  const list = (query, { call } = hall) => ok(call(`GET /api/rooms/${room.id}/contests?${query}`, room));
  const stillDue = async (...request) => (await list(...request)).stillDue.map(({ id }) => id);
  expect(await stillDue("limit=2")).toEqual([later[0].id, contest.id]);
  expect(await stillDue("limit=5")).toEqual([]);
  expect(await stillDue(`limit=1&cursor=${(await list("limit=1")).nextCursor}`)).toEqual([]);
  await ok(later[0].host("/end"));
  expect(await stillDue("limit=2")).toEqual([contest.id]);

  const copy = await openHall();
  for (const line of await hall.dump()) await restoreDocument(copy.store, JSON.parse(line));
  expect(await stillDue("limit=2", copy)).toEqual([contest.id]);
  hall.clock.now += 8 * DAY;
  expect(await stillDue("limit=2")).toEqual([]);
  expect(await hall.faults()).toEqual([]);
});

it("lists a pupil once while their name is being corrected, and apart from whoever takes the old one", async () => {
  const { hall, room, players, contest, finish } = await assigned();
  await finish(players[0]);
  const before = await findEntrant(hall.store, contest.id, (await players[0].me()).id);
  await ok(room.person("Ann", { rename: "Anna" }));
  expect(await contest.read()).toMatchObject({ standings: [{ name: "Anna" }], notBegun: ["Ben", "Cy"] });

  // As it is until the job reaches this contest.
  const renamed = await findEntrant(hall.store, contest.id, before.id);
  const update = { before: renamed, after: { ...before, version: renamed.version + 1 } };
  await hall.store.write([entrantWrite(update), ...(await scoresheetWrites(hall.store, [update]))]);
  await room.enrol("Ann");
  expect(await contest.read()).toMatchObject({ standings: [{ played: 1 }], notBegun: ["Ann", "Ben", "Cy"] });
});
