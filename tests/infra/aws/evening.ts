import { expect } from "vitest";
import { findContest } from "../../../functions/contests/store.ts";
import { DynamoStore } from "../../../functions/store/dynamo-store.ts";
import { localClient } from "../../../infra/local/dynamodb.ts";
import { DAY, nameNumbered, ok, outcome, playerOf, SECOND } from "../../support/hall.ts";
import { deskOf, newContest, newRoom } from "../../support/rooms.ts";
import { at, diceHall } from "../cli/command.ts";
import { expectAsDocumented } from "./contract.ts";

export const [TITLE, JOIN_CODE] = ["Zoë's <Room> 9", "blue fox"];

function callerOf(hall, routes) {
  return async (line, { token, body: sent, headers } = {}) => {
    const [method, target] = line.split(" ");
    const response = await fetch(hall.url + target, {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: JSON.stringify(sent),
    });
    const text = await response.text();
    const body = text ? JSON.parse(text) : undefined;
    const reply = { status: response.status, headers: Object.fromEntries(response.headers), body };
    expect(hall.faults(), hall.faults()[0]).toEqual([]);
    routes.add(expectAsDocumented({ method, path: target.split("?")[0], sent }, reply));
    return reply;
  };
}

async function register(call) {
  expect(await ok(call("GET /api/hall")), "the title and join code").toEqual({ title: TITLE, needsJoinCode: true });
  const uninvited = call("POST /api/players", { body: { name: "Eve" } });
  expect(await outcome(uninvited), "without the join code").toBe("403 wrong_join_code");
  const players = [];
  for (const name of ["Zoë O'Neil", "李雷"]) {
    // As `curl -d` labels it, which the gateway hands over in base64.
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const { token } = await ok(call("POST /api/players", { body: { name, joinCode: JOIN_CODE }, headers }));
    expect((await ok(call(`GET /api/players/${encodeURIComponent(name)}`))).name).toBe(name);
    players.push(playerOf(call, name, token));
  }
  return players;
}

async function seatGuests(call, waiting, [host, guest], bid) {
  expect((await ok(call("GET /api/matches"))).matches.map(({ id }) => id)).toEqual([waiting.id]);
  await ok(guest.join(waiting, bid));
  return ok(host.seatHouse(waiting));
}

async function play(call, { id: game, forChips, maxSeats }, players) {
  let match = await ok(players[0].create({ game, seats: maxSeats, public: true, ...(forChips && { bid: 5 }) }));
  if (maxSeats > 1) match = await seatGuests(call, match, players, forChips ? 3 : undefined);
  for (let moves = 0; match.status === "playing"; moves++) {
    const player = players[match.turn];
    // In a game with hidden hands, only the seat on turn is told its legal moves.
    if (!match.legalMoves.length) match = await ok(call(`GET /api/matches/${match.id}`, { token: player.token }));
    // Bunco would take hundreds.
    match = await ok(maxSeats > 1 && moves >= 10 ? player.autoplay(match) : player.move(match));
  }
  const { headers } = await call(`GET /api/matches/${match.id}?after=0`);
  const again = await call(`GET /api/matches/${match.id}`, { headers: { "if-none-match": headers.etag } });
  expect(again.status, "a poll with the ETag").toBe(304);
  expect((await ok(call(`GET /api/matches/${match.id}/events`))).events).toHaveLength(match.seq);
  expect((await players[0].history("limit=1")).entries).toMatchObject([{ matchId: match.id, game }]);
  expect((await ok(call("GET /api/me/games", players[0]))).games).toContainEqual(expect.objectContaining({ game }));
  const board = await ok(call(`GET /api/leaderboard?board=${game}-wins&around=${encodeURIComponent(players[0].name)}`));
  expect(board.entries).toContainEqual(expect.objectContaining({ name: players[0].name, gamesPlayed: 1 }));
}

async function meetAgain([host, guest], call) {
  const post = (player, { id }, action, body?) =>
    ok(call(`POST /api/matches/${id}/${action}`, { token: player.token, body }));
  const first = await ok(host.create({ game: "maxi", friendly: true }));
  await post(guest, first, "seats", {});
  expect((await post(host, first, "eject", { name: guest.name })).seats).toHaveLength(1);
  await ok(host.seatHouse(first));
  await post(host, first, "resume");
  await ok(host.autoplay(first));
  expect((await ok(call(`GET /api/matches/${first.id}/seats`, { token: host.token }))).refusal).toBeNull();
  const second = await post(host, first, "rematch");
  expect(second.rematchOf).toBe(first.id);
  await ok(host.autoplay(second));
}

/** Only the leaderboard is looked at afterwards, since reading the match or its player would settle it too. */
async function neglect(call, hall, player) {
  const { gamesPlayed } = await player.me();
  await ok(player.create({ game: "odd-or-even", bid: 1 }));
  hall.clock.ahead += 7 * DAY + 1;
  await hall.runSchedules();
  const { entries } = await ok(call("GET /api/leaderboard"));
  expect(entries.find(({ name }) => name === player.name).gamesPlayed, "after the sweep").toBe(gamesPlayed + 1);
}

async function holdContest(call, room, [ann, bob, cy]) {
  const contest = await newContest(call, room, { format: "chips", games: ["maxi"], minutes: 10 });
  await ok(contest.join(ann));
  await ok(contest.host("", { practice: false }));
  await contest.startWithEveryone();
  for (const player of [ann, bob, cy]) await ok(contest.findTable(player, { game: "maxi", bid: 1 }));
  await ok(contest.host("/end"));
  expect(await contest.read()).toMatchObject({ status: "finished", standings: Array(3).fill({ played: 1 }) });
  expect((await ok(room.get(`/api/rooms/${room.id}/contests`))).contests).toHaveLength(1);
  expect((await ok(room.get(`/api/rooms/${room.id}/season`))).standings).toHaveLength(3);
  expect((await ok(room.post("/season"))).number).toBe(2);
}

/** Nobody looks at either contest until the sweeper has ended both. */
async function neglectContests(call, hall, room, players) {
  const wins = await newContest(call, room, { format: "wins" });
  const party = await newContest(call, room, { format: "party-bunco" });
  for (const player of players) await ok(party.join(player));
  await ok(party.leave(players[0]));
  expect((await ok(party.host("/leave", { name: players[1].name }))).unranked).toHaveLength(2);
  for (const { name } of players.slice(0, 2)) await ok(party.host("/enter", { name }));
  await ok(wins.join(players[0]));
  await ok(wins.host("/start"));
  await ok(players[0].create({ game: "damage-duel", contest: wins.id }));
  const [{ matchId }] = (await ok(party.host("/start"))).tables;
  expect((await players[1].me()).matchId).toBe(matchId);

  hall.clock.ahead += DAY;
  await hall.runSchedules();
  const store = new DynamoStore(localClient(hall.endpoint), hall.table);
  for (const { id } of [wins, party]) expect((await findContest(store, id)).status, "after the sweep").toBe("finished");
  // Nobody threw at the night.
  expect([(await wins.read()).standings.length, (await party.read()).unranked.length]).toEqual([1, 4]);
}

/** A knockout on phones, and then a round of each format at real tables. */
async function holdClubNight(call, hall, room, players) {
  async function begin(settings) {
    const contest = await newContest(call, room, settings);
    for (const player of players) await ok(contest.join(player));
    await ok(contest.host("/start"));
    return contest;
  }
  const cup = await begin({ format: "knockout", games: ["pig"], options: { goal: 50 } });
  for (const round of [1, 2]) {
    for (const { matchId: id, names } of (await cup.read()).tables.filter((table) => table.round === round)) {
      const leaver = players.find(({ name }) => name === names[0]);
      await ok(leaver.leave({ id }));
      await players.find(({ name }) => name === names[1]).autoplay({ id });
    }
    await cup.read();
    hall.clock.ahead += 8 * SECOND;
  }
  const { tables, bracket } = await cup.read();
  expect(bracket.champion).toBe(tables[2].names[1]);

  for (const [settings, winners] of [
    [{ format: "knockout", games: ["pig"] }, [0]],
    [{ format: "party-bunco" }, [0, 2]],
  ]) {
    const night = await begin({ ...settings, realDice: true });
    await ok(night.host("/results", { round: 1, table: 1, winners }));
    const ended = await ok(night.host("/end"));
    expect(ended.standings).toContainEqual(expect.objectContaining({ place: 1, name: ended.tables[0].names[0] }));
  }
}

async function teachAClass(call, hall) {
  const token = (await diceHall(["host-key", ...at(hall)])).out.trim();
  const room = await newRoom(call, token, { rules: { startingChips: 10, topUp: 50, timeZone: "Pacific/Auckland" } });
  const { rooms } = await ok(call("GET /api/host", { token }));
  expect(rooms).toMatchObject([{ title: TITLE, code: JOIN_CODE }, { id: room.id }]);
  expect((await ok(call(`GET /api/rooms?code=${room.code}`))).id).toBe(room.id);
  const { screenKey } = await ok(room.get(`/api/rooms/${room.id}`));
  expect((await ok(call(`GET /api/rooms/${room.id}/screen?screen=${screenKey}`))).joinCode).toBe(room.code);
  await ok(room.join("Walk In"));
  const pupils = await room.enrol(...Array.from({ length: 30 }, (_, number) => nameNumbered(number)));
  await ok(room.change({ open: false }));
  expect((await ok(call(`GET /api/rooms/${room.id}`))).open).toBe(false);

  const [ann, bob] = pupils;
  expect((await ok(ann.topUp())).chips).toBe(50);
  expect((await ok(room.person(ann.name, { give: 5 }))).chips).toBe(55);
  await room.signIn(await ok(call("POST /api/me/code", { token: ann.token })));
  await ok(ann.leave(await ok(call("POST /api/daily", { token: ann.token }))));
  expect((await ok(room.get(`/api/rooms/${room.id}/daily`))).standings).toEqual([]);
  await holdContest(call, room, pupils);
  await neglectContests(call, hall, room, pupils.slice(2, 6));
  await holdClubNight(call, hall, room, pupils.slice(6, 10));
  expect((await ok(room.get(`/api/rooms/${room.id}/dice`))).dice[0].rolls).toBeGreaterThan(0);
  const [{ id: contestId }] = (await ok(room.get(`/api/rooms/${room.id}/contests`))).contests;
  expect((await ok(room.get(`/api/contests/${contestId}/report`))).players.length).toBeGreaterThan(1);
  const ofAnn = `player=${encodeURIComponent(ann.name)}`;
  expect(await ok(room.get(`/api/rooms/${room.id}/history?${ofAnn}`))).toEqual(await ann.history());
  expect((await ok(room.get(`/api/rooms/${room.id}/record?${ofAnn}`))).name).toBe(ann.name);
  expect((await ok(call(`GET /api/rooms/${room.id}/rolls`, { token }))).csv).toContain("face shown");
  const waiting = await ok(ann.create({ game: "maxi", bid: 1, public: true }));
  expect(await outcome(call(`GET /api/matches?room=${room.id}`))).toBe("403 members_only");
  expect((await ok(call(`GET /api/matches?room=${room.id}`, { token: bob.token }))).matches).toMatchObject([
    { id: waiting.id },
  ]);
  await ok(bob.join(waiting, 1));
  await room.signIn(await ok(room.person(ann.name, { newCode: true })));
  await ok(room.person(bob.name, { remove: true }));
  expect((await room.people()).total).toBe(30);

  const { hostKey } = await ok(call(`POST /api/rooms/${room.id}/host-key`, { token }));
  const link = { code: (await ok(call("POST /api/host/link", { token: hostKey }))).code };
  expect(await ok(call("POST /api/host/sign-in", { body: link }))).toEqual({ hostKey });
  expect(await outcome(call("POST /api/host/sign-in", { body: link })), "a used link").toBe("401 unauthorized");
  await ok(call(`POST /api/rooms/${room.id}/delete`, { token: hostKey }));
  expect(await outcome(call(`GET /api/matches/${waiting.id}`))).toBe("404 match_not_found");

  // The main hall finds its members and its cancelled matches in other places than a room does.
  const main = deskOf(call, { id: "main" }, token);
  const contest = await newContest(call, main, { format: "wins" });
  expect(
    (await ok(call(`GET /api/contests/${contest.id}?screen=${contest.screenKey}`))).joinCode,
    "on the big screen",
  ).toBe(JOIN_CODE);
  const mainScreen = `/api/rooms/main/screen?screen=${(await ok(main.get("/api/rooms/main"))).screenKey}`;
  expect((await ok(call(`GET ${mainScreen}`))).joinCode, "on the room's big screen").toBe(JOIN_CODE);
  await ok(call("GET /api/rooms/main/dice"));
  await ok(call("GET /api/rooms/main/rolls", { token }));
  await ok(main.change({ rules: { membersOnly: true, strictNames: true } }));
  const [visitor] = await main.enrol("Visitor");
  expect(await outcome(main.join("Teacher", JOIN_CODE))).toBe("400 invalid_name");
  await ok(main.change({ rules: { membersOnly: false, strictNames: false } }));
  await ok(main.person(visitor.name, { remove: true }));
}

/** Uses a hall as its players would, and throws at the first thing that is wrong. Gives the routes that it called. */
export async function playAnEvening(hall) {
  const routes = new Set();
  const call = callerOf(hall, routes);
  const players = await register(call);
  const cancelled = await ok(players[0].leave(await ok(players[0].create({ game: "maxi", bid: 1 }))));
  await neglect(call, hall, players[1]);
  expect(await outcome(call(`GET /api/matches/${cancelled.id}`)), "after the sweep").toBe("404 match_not_found");
  for (const game of (await ok(call("GET /api/games"))).games) await play(call, game, players);
  await meetAgain(players, call);
  await teachAClass(call, hall);

  expect(await ok(call("GET /api/damage?strength=20&weapon=45&protection=30"))).toMatchObject({ damage: 35 });
  expect((await call("OPTIONS /api/leaderboard")).headers["access-control-allow-origin"]).toBe("*");
  expect(await outcome(call("GET /api/me"))).toBe("401 unauthorized");
  expect(await outcome(call("GET /api/matches/none"))).toBe("404 match_not_found");
  await ok(call("GET /api/openapi.json"));
  return routes;
}
