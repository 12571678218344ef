import { expect, it, vi } from "vitest";
import * as progress from "../../../functions/contests/progress.ts";
import { findContest } from "../../../functions/contests/store.ts";
import * as matchSaving from "../../../functions/matches/save-match.ts";
import { findMatch, matchWrites } from "../../../functions/matches/store.ts";
import { audit } from "../../../functions/owner/audit.ts";
import { voidMatch } from "../../../functions/owner/void.ts";
import * as roomStore from "../../../functions/rooms/store.ts";
import { Unavailable } from "../../../functions/store/retry.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { upTo } from "../../../shared/engine/numbers.ts";
import { GAMES } from "../../support/games.ts";
import { MINUTE, nameNumbered, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { saveContest } from "../../support/store.ts";
import { GAMES_WITH_CALLS } from "./calls.ts";

const openHall = useHalls();

/** By default it is played with Calls, in which a test says how each match ends. */
async function knockout(people, settings = {}) {
  const { hall, room } = await withRoom(await openHall({ games: GAMES_WITH_CALLS }));
  const players = await room.enrol(...upTo(people).map(nameNumbered));
  const contest = await newContest(hall.call, room, { format: "knockout", games: ["calls"], ...settings });
  await contest.startWithEveryone();
  const named = (name) => players.find((player) => player.name === name);
  async function openMatches() {
    const { tables } = await contest.read();
    const matches = await Promise.all(tables.map(({ matchId }) => hall.read({ id: matchId })));
    return matches.filter(({ status }) => status === "playing");
  }
  const seated = (match) => match.seats.map(({ name }) => named(name));
  async function play(match, ending = "first") {
    const [first, second] = seated(match);
    return ok(second.move(await ok(first.move(match, "first")), ending));
  }
  function wait(milliseconds) {
    hall.clock.now += milliseconds;
    return contest.read();
  }
  async function playRound() {
    for (const match of await openMatches()) await play(match);
    return contest.read();
  }
  async function finish() {
    while ((await playRound()).status === "playing") await wait(8 * SECOND);
    expect(await hall.faults()).toEqual([]);
    return contest.read();
  }
  return { hall, room, players, contest, named, openMatches, seated, play, wait, playRound, finish };
}

const placesIn = ({ standings }) => standings.map(({ place }) => place);
const outcomesIn = ({ bracket }) => bracket.pairings.map((round) => round.map(({ outcome }) => outcome));
const withBye = ({ bracket }) => bracket.pairings[0].find(({ outcome }) => outcome === "bye").names[0];

it("takes eleven to a champion, frees the beaten, and counts in the season", async () => {
  const { hall, room, contest, named, openMatches, seated, playRound, wait, finish } = await knockout(11);
  const first = await openMatches();
  expect(first).toHaveLength(3);
  const [winner, loser] = seated(first[0]);
  expect((await winner.me()).matchId).toBe(first[0].id);
  expect((await named(withBye(await contest.read())).me()).matchId).toBeNull();

  await playRound();
  expect(await outcome(winner.create({ game: "pig" }))).toBe("409 already_playing");
  await ok(loser.leave(await ok(loser.create({ game: "pig" }))));
  await ok(contest.host("", { paused: true }));
  expect((await wait(MINUTE)).bracket.round).toBe(1);
  await ok(contest.host("", { paused: false }));
  expect((await wait(8 * SECOND)).bracket.round).toBe(2);
  expect(await outcome(contest.join((await room.enrol("Late"))[0]))).toBe("409 contest_full");

  const ended = await finish();
  expect(placesIn(ended)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]);
  expect(ended.standings[0]).toMatchObject({ name: ended.bracket.champion, score: 3, reached: 5 });
  const season = await ok(room.get(`/api/rooms/${room.id}/season`));
  expect(season.standings.map(({ score }) => score)).toEqual([11, 10, 9, 9, 7, 7, 7, 7, 3, 3, 3]);

  const stored = await findContest(hall.store, contest.id);
  stored.party.rounds[3][0].result.winners = [1];
  await saveContest(hall.store, stored, stored);
  expect(await hall.faults()).toContainEqual(expect.stringContaining("disagrees with the result"));
});

it.each([
  ["bunco", undefined],
  ["pig", { goal: 50 }],
  ["yacht", undefined],
  ["liars-dice", { dice: 1 }],
])("plays %s with its options and no bids", async (game, options) => {
  const { hall, players, contest, openMatches } = await knockout(2, { games: [game], options });
  for (let [match] = await openMatches(); match; [match] = await openMatches()) {
    expect(match).toMatchObject({ options: options ?? {}, seatCount: 2, secondsPerMove: 30 });
    await hall.playOut(match, players);
  }
  expect(placesIn(await contest.read())).toEqual([1, 2]);
  for (const player of players) expect((await player.me()).chips).toBe(100);
  expect(await hall.faults()).toEqual([]);
});

it("refuses a game that two cannot play, several games, and one person", async () => {
  const { hall, room } = await withRoom(await openHall());
  const propose = (games) => room.post("/contests", { title: "Cup", format: "knockout", games });
  expect((await propose(["maxi"])).body.detail).toContain("bunco, pig, yacht or liars-dice");
  expect((await propose(["pig", "yacht"])).body.detail).toContain("takes one game");
  await room.enrol("Ann");
  const contest = await newContest(hall.call, room, { format: "knockout", games: ["pig"] });
  await ok(contest.host("/everyone"));
  expect(await outcome(contest.host("/start"))).toBe("409 too_few");
});

it("plays a draw again, and a shared win after it", async () => {
  const { contest, openMatches, seated, play, finish } = await knockout(2);
  const ids = new Set();
  for (const ending of ["draw", "both", "second"]) {
    const [match] = await openMatches();
    expect((await seated(match)[0].me()).matchId).toBe(match.id);
    ids.add((await play(match, ending)).id);
  }
  const { bracket, standings } = await finish();
  expect([ids.size, bracket.pairings[0][0]]).toMatchObject([3, { tables: [1, 2, 3], winner: 1, outcome: "won" }]);
  expect(standings).toMatchObject([{ score: 1, played: 3 }, { score: 0 }]);
  expect((await contest.read()).tables.map(({ round }) => round)).toEqual([1, 1, 1]);
});

it("puts out a seat that made no move, though the house won for it", async () => {
  const { contest, openMatches, seated, wait } = await knockout(2);
  const [match] = await openMatches();
  const [absent, present] = seated(match);
  await wait(30 * SECOND);
  const [missed] = await openMatches();
  expect((await ok(present.move(missed, "first"))).winners).toEqual([0]);
  const ended = await contest.read();
  expect(ended).toMatchObject({ standings: [{ name: present.name, place: 1 }], unranked: [absent.name] });
  expect(outcomesIn(ended)).toEqual([["absent"]]);
});

it("lets the match decide between two who are absent, and gives its winner the next one to play", async () => {
  const { openMatches, seated, play, wait, finish } = await knockout(4);
  const [attended, deserted] = await openMatches();
  await play(attended);
  await wait(30 * SECOND);
  expect(outcomesIn(await wait(30 * SECOND))).toEqual([["won", "won"], [null]]);
  await wait(8 * SECOND);
  const [final] = await openMatches();
  expect(final.seats).toMatchObject([{ house: false }, { name: deserted.seats[0].name, house: false }]);
  expect(await finish()).toMatchObject({
    standings: [{ place: 1 }, { place: 2 }, { place: 3 }],
    unranked: [seated(deserted)[1].name],
  });
});

it("counts leaving a match as conceding it, whoever then wins", async () => {
  const { hall, openMatches, seated, finish } = await knockout(2);
  const [match] = await openMatches();
  const [leaver, stayer] = seated(match);
  await ok(leaver.move(match, "first"));
  await ok(leaver.leave(match));
  await ok(stayer.move(await hall.read(match), "first"));
  const ended = await finish();
  expect([outcomesIn(ended), ended.standings.map(({ name }) => name)]).toEqual([
    [["left"]],
    [stayer.name, leaver.name],
  ]);
});

const WAYS_OUT = {
  leaves: ({ contest }, player) => ok(contest.leave(player)),
  "is removed": ({ room }, { name }) => ok(room.person(name, { remove: true })),
};

it.each(Object.entries(WAYS_OUT))("gives a walkover when someone %s between rounds", async (_, goOut) => {
  const cup = await knockout(8);
  const [gone] = cup.seated((await cup.openMatches())[0]);
  await cup.playRound();
  await goOut(cup, gone);
  const ended = await cup.finish();
  expect([outcomesIn(ended)[1], placesIn(ended)]).toEqual([
    ["walkover", "won"],
    [1, 2, 3, 4, 4, 4, 4],
  ]);
  expect(ended.standings.map(({ name }) => name)).not.toContain(gone.name);
});

it.each(Object.entries(WAYS_OUT))("crowns the last one left when someone %s with a bye", async (_, goOut) => {
  const cup = await knockout(3);
  await goOut(cup, cup.named(withBye(await cup.contest.read())));
  const ended = await cup.playRound();
  expect([ended.status, outcomesIn(ended)[1], placesIn(ended)]).toEqual(["finished", ["walkover"], [1, 2]]);
  expect(ended.bracket.champion).toBe(ended.standings[0].name);
});

it.each(Object.entries(WAYS_OUT))("goes past the gap when each of a pair %s during their match", async (_, goOut) => {
  const cup = await knockout(8);
  for (const player of cup.seated((await cup.openMatches())[0])) await goOut(cup, player);
  const ended = await cup.finish();
  expect([outcomesIn(ended)[1], placesIn(ended)]).toEqual([
    ["walkover", "won"],
    [1, 2, 3, 4, 4, 4],
  ]);
});

it("opens each table once after a crash as a round ends, and as the next begins", async () => {
  const { hall, contest, players, openMatches, play, finish } = await knockout(8);
  const matches = await openMatches();
  for (const match of matches.slice(1)) await play(match);
  vi.spyOn(progress, "changeContest").mockRejectedValueOnce(new Unavailable("Cut short."));
  await play(matches[0]);
  const restarted = () => hall.newFunction()(`GET /api/contests/${contest.id}`, players[0]);
  expect((await ok(restarted())).bracket.stillIn).toHaveLength(4);
  hall.clock.now += 8 * SECOND;
  vi.spyOn(matchSaving, "saveMatch").mockRejectedValueOnce(new Unavailable("Cut short."));
  expect(await outcome(restarted())).toBe("503 try_again");
  await Promise.all([restarted(), restarted(), ...players.map((player) => player.me())]);
  expect(await openMatches()).toHaveLength(2);
  expect(placesIn(await finish())).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
});

it("ranks by the round reached when it is ended early, and lets the house decide nothing", async () => {
  const { hall, contest, players, openMatches, play, playRound, wait } = await knockout(8);
  await playRound();
  await wait(8 * SECOND);
  await play((await openMatches())[0]);
  const ended = await ok(contest.host("/end"));
  expect([placesIn(ended), ended.bracket.champion]).toEqual([[1, 2, 2, 2, 5, 5, 5, 5], null]);
  for (const player of players) expect(await outcome(player.create({ game: "pig" }))).toBe("201");
  expect(await hall.faults()).toEqual([]);
});

it("seats nobody in two contests with rounds at once", async () => {
  const { hall, room, openMatches, seated, playRound } = await knockout(8);
  const pairs = (await openMatches()).map(seated);
  const night = await newContest(hall.call, room, { format: "party-bunco" });
  for (const [, loser] of pairs) await ok(night.join(loser));
  expect((await night.host("/start")).body).toMatchObject({
    code: "already_playing",
    detail: expect.stringContaining("still playing in “Friday”"),
  });
  await playRound();
  await ok(night.join((await room.enrol("Late"))[0]));
  await ok(night.host("/start"));
  expect(await outcome(night.join(pairs[0][0]))).toBe("409 already_playing");
});

it.each(Object.entries(WAYS_OUT))("takes it as conceded when someone whose seat is kept %s", async (_, goOut) => {
  const cup = await knockout(3);
  const busy = cup.named(withBye(await cup.contest.read()));
  await ok(busy.create({ game: "pig", seats: 2 }));
  await cup.playRound();
  await cup.wait(8 * SECOND);
  await goOut(cup, busy);
  await cup.contest.read();
  // The house wins for the first seat, which is the kept one.
  const ended = await cup.wait(30 * SECOND);
  expect(ended.bracket.pairings[1]).toMatchObject([{ winner: 1, outcome: "left" }]);
  expect(await cup.hall.faults()).toEqual([]);
});

it("reads the room no more often to open eight tables than to open two", async () => {
  async function roomReadsToStart(people) {
    const { hall, room } = await withRoom(await openHall({ games: GAMES_WITH_CALLS }));
    await room.enrol(...upTo(people).map(nameNumbered));
    const contest = await newContest(hall.call, room, { format: "knockout", games: ["calls"] });
    await ok(contest.host("/everyone"));
    const reads = vi.spyOn(roomStore, "findRoom");
    expect((await ok(contest.host("/start"))).tables).toHaveLength(people / 2);
    const { length } = reads.mock.calls;
    reads.mockRestore();
    return length;
  }
  expect(await roomReadsToStart(16)).toBe(await roomReadsToStart(4));
});

it("plays a voided match again", async () => {
  const { hall, openMatches, finish } = await knockout(2);
  const stored = await findMatch(hall.store, (await openMatches())[0].id);
  await hall.store.write(
    matchWrites(hall.store, { before: stored, after: { ...stored, play: { ...stored.play, log: "zz" } } }),
  );
  await voidMatch(hall.options, stored.id);
  const ended = await finish();
  expect([ended.bracket.pairings[0][0].tables, placesIn(ended)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

it("keeps a finished result when its champion is removed, but not their name", async () => {
  const { hall, room, contest, finish } = await knockout(3);
  const { champion } = (await finish()).bracket;
  await ok(room.person(champion, { remove: true }));
  expect(placesIn(await contest.read())).toEqual([1, 2, 3]);
  expect((await hall.dump()).filter((line) => line.includes(`"${champion}"`))).toEqual([]);
  expect(await hall.faults()).toEqual([]);
});

it.each(["in a match", "between rounds"])("waits for a game that the hall loses %s, and can be ended", async (when) => {
  const { hall, room, players, contest, openMatches, play } = await knockout(4);
  for (const match of (await openMatches()).slice(when === "in a match" ? 1 : 0)) await play(match);
  const withoutGame = hall.newFunction({ games: GAMES });
  hall.clock.now += MINUTE;
  expect((await ok(withoutGame(`GET /api/contests/${contest.id}`, room))).status).toBe("playing");
  expect((await ok(withoutGame(`POST /api/contests/${contest.id}/end`, room))).status).toBe("finished");
  for (const player of players) expect(await outcome(player.create({ game: "pig" }))).toBe("201");
  const { faults } = await audit({ ...hall.options, games: GAMES }, { pauseMs: 0 });
  expect(faults.filter((fault) => fault.includes("disagrees"))).toEqual([]);
});

function failingIn(method) {
  const fail = () => {
    throw new Error("Broken.");
  };
  return new Catalogue([{ ...GAMES_WITH_CALLS.latest("calls"), [method]: fail }]);
}

it("lets the draw decide if its game cannot start", async () => {
  const { hall, room, contest, playRound } = await knockout(4);
  await playRound();
  hall.clock.now += 8 * SECOND;
  const ended = await ok(hall.newFunction({ games: failingIn("start") })(`GET /api/contests/${contest.id}`, room));
  expect([ended.status, outcomesIn(ended)[1]]).toEqual(["finished", ["draw"]]);
  expect(await hall.faults()).toEqual([]);
});

it("can be ended though its game fails as the house plays", async () => {
  const { hall, room, players, contest } = await knockout(2);
  const failing = hall.newFunction({ games: failingIn("houseMove") });
  expect((await ok(failing(`POST /api/contests/${contest.id}/end`, room))).status).toBe("finished");
  for (const player of players) expect((await player.me()).matchId).toBeNull();
});

it("lists the rolls of a match that nobody won, and audits its result", async () => {
  const { hall, room, contest, openMatches, seated } = await knockout(2, { games: ["pig"] });
  const [match] = await openMatches();
  await ok(seated(match)[match.turn].move(match));
  await ok(contest.host("/end"));
  expect((await ok(room.get(`/api/rooms/${room.id}/rolls?contest=${contest.id}`))).csv).toContain(",pig,");
  expect(await hall.faults()).toEqual([]);

  const stored = await findContest(hall.store, contest.id);
  stored.party.rounds[0][0].result.threw = [];
  await saveContest(hall.store, stored, stored);
  expect(await hall.faults()).toContainEqual(expect.stringContaining("disagrees with the result"));
});
