// What each page asks for in a lesson and on a Bunco night, replayed on the hall's clock.
import { QUICK_POLL_MS, SLOW_POLL_MS } from "../../web/client/polling.ts";
import { MINUTE, nameNumbered, ok, SECOND } from "../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../support/rooms.ts";
import { whileFollowing } from "./meter.ts";

const PACE = 3 * SECOND;
/** Everyone waits this long on the contest's page for its start, and pages expect another for as long after its end. */
const WAIT = 5 * MINUTE;

/** People sign in by card, and their pages, the desk and the big screen all follow a contest, which then starts. */
async function gather({ hall, call, device, readBy }, size, settings) {
  const room = await newRoom(call, await ownerKeyOf(hall));
  const players = await room.enrol(...Array.from({ length: size }, (_, number) => nameNumbered(number)));
  const contest = await newContest(call, room, settings);
  const people = [];
  for (const player of players) people.push(await player.me().then(() => device(player)));
  const desk = { ...(await device()), token: room.token };
  const wall = { ...(await device()), token: (await ok(room.get(`/api/rooms/${room.id}`))).screenKey };
  for (const { send, token } of [...people, desk, wall]) {
    for (const follow of ["room", "contests"]) await send({ follow, room: room.id, key: token });
    await send({ follow: "contest", id: contest.id, key: token });
  }
  const paths = {
    me: "/api/me",
    hall: `/api/hall?room=${room.id}`,
    contests: `/api/rooms/${room.id}/contests`,
    board: `/api/leaderboard?room=${room.id}&limit=5`,
    contest: `/api/contests/${contest.id}`,
    strip: `/api/contests/${contest.id}?limit=1&player=${people[0].name}`,
    dice: `/api/rooms/${room.id}/dice?contest=${contest.id}`,
    screen: `/api/rooms/${room.id}/screen`,
    host: "/api/host",
  };
  // A read is counted as a member's where it can be, which costs the most.
  const keyFor = (what) => (what === "host" ? room.token : people[0].token);
  const read = (count, what) => readBy(count, `GET ${paths[what] ?? what}`, keyFor(what));
  /** So many pages poll for so long. */
  const poll = (count, what, ms, everyMs = SLOW_POLL_MS) => read((count * ms) / everyMs, what);

  // On loading, and when the contest is announced, starts and ends.
  await read(size + 2, "hall");
  await read(4 * (size + 2), "contests");
  await ok(contest.host("/everyone"));
  await poll(size + 1, "contest", WAIT, QUICK_POLL_MS);
  await ok(contest.host("/start"));
  return { room, contest, people, wall, read, poll };
}

/** What is polled whatever happens, while pages are open for `ms`, of which a contest is played for `onMs`. */
async function pollThroughout({ people, poll }, ms, onMs) {
  await poll(people.length, "me", ms);
  await poll(people.length + 1, "contests", ms);
  await poll(2, "hall", ms);
  await poll(1, "host", ms);
  await poll(2, "contest", ms);
  await poll(1, "dice", ms);
  await poll(1, "screen", onMs);
  await poll(1, "screen", ms - onMs, QUICK_POLL_MS);
  await poll(people.length, "contests", Math.min(ms - onMs, WAIT), QUICK_POLL_MS);
}

const hasChangeNotice = (messages) => messages.some(({ changed }) => changed === "contest");

/**
 * 30 pupils are connected for 45 minutes. They wait for five, play Maxi for chips for ten, each a match every 30 seconds,
 * and spend the rest on the home screen.
 */
export async function lesson(meter) {
  const { hall } = meter;
  const gathered = await gather(meter, 30, { format: "chips", games: ["maxi"], minutes: 11 });
  const { room, contest, people, wall, read, poll } = gathered;
  await poll(people.length, "strip", WAIT);
  for (let played = 0; played < 200; played++) {
    hall.clock.now += PACE;
    const table = people.slice((played % 10) * 3).slice(0, 3);
    let match: object;
    for (const player of table) match = await ok(contest.findTable(player, { game: "maxi", bid: 1 }));
    await whileFollowing(table, match, () => hall.playOut(match, table));
    const changed = hasChangeNotice(wall.received());
    await read(table.length + (changed ? people.length : 0), "strip");
    if (changed) await read(2, "contest").then(() => read(1, "dice"));
  }
  await ok(contest.host("/end"));
  await read(people.length + 2, "contest");
  for (const { send, token } of people) await send({ follow: "board", room: room.id, key: token });
  await poll(people.length, "board", 30 * MINUTE);
  await pollThroughout(gathered, 45 * MINUTE, 10 * MINUTE);
  return meter.take(45 * (people.length + 2));
}

/** For a minute, each of 30 pupils sets up and plays the shortest game every three seconds. Gives what a second uses. */
export async function keenClass(meter) {
  const gathered = await gather(meter, 30, { format: "chips", games: ["odd-or-even"] });
  const { contest, people, read } = gathered;
  meter.take();
  for (let second = 0; second < 60; second++) {
    meter.hall.clock.now += SECOND;
    const playing = people.slice((second % 3) * 10).slice(0, 10);
    for (const what of ["me", "hall"]) await read(playing.length, what);
    for (const player of playing) {
      const match = await ok(contest.findTable(player, { game: "odd-or-even", bid: 1 }));
      await whileFollowing([player], match, () => ok(player.move(match)));
    }
    await read(people.length + playing.length, "strip");
    await read(2, "contest");
    await read(1, "dice");
  }
  await pollThroughout(gathered, MINUTE, MINUTE);
  const { byRoute, ...used } = meter.take();
  return Object.fromEntries(Object.entries({ ...used, ...byRoute }).map(([name, total]) => [name, total / 60]));
}

/** 24 guests are connected for an hour, and play one set. Each table throws every three seconds. */
export async function buncoNight(meter) {
  const { hall } = meter;
  const gathered = await gather(meter, 24, { format: "party-bunco" });
  const { people, wall, read, poll } = gathered;
  const everyoneReads = () => read(people.length + 2, "contest");
  const startedAt = hall.clock.now;

  async function playRound(tables) {
    const matches = new Map();
    const watchers = ({ names }) => [wall, ...people.filter(({ name }) => names.includes(name))];
    for (const table of tables) {
      matches.set(table.matchId, await read(table.names.length, `/api/matches/${table.matchId}?after=0`));
      for (const { send, token } of watchers(table)) await send({ follow: "match", id: table.matchId, key: token });
    }
    while ([...matches.values()].some(({ status }) => status === "playing")) {
      hall.clock.now += PACE;
      for (const { matchId } of tables) {
        const current = matches.get(matchId);
        if (current.status !== "playing") continue;
        await ok(people.find(({ name }) => name === current.seats[current.turn].name).move(current));
        const messages = wall.received();
        for (const { match } of messages) if (match) matches.set(match.id, match);
        if (hasChangeNotice(messages)) await everyoneReads();
        for (const { match } of wall.received()) if (match) matches.set(match.id, match);
      }
    }
    for (const table of tables)
      for (const { send } of watchers(table)) await send({ unfollow: "match", id: table.matchId });
    await read(people.length, "me");
  }

  async function takeABreak(until) {
    await poll(people.length + 1, "contest", until - hall.clock.now, QUICK_POLL_MS);
    hall.clock.now = until;
  }

  for (let night = await everyoneReads(); night.status === "playing"; night = await everyoneReads()) {
    if (night.party.nextRoundAt) await takeABreak(Date.parse(night.party.nextRoundAt));
    else await playRound(night.tables.filter(({ round }) => round === night.party.round));
  }
  await poll(people.length, "contest", 60 * MINUTE - WAIT);
  await pollThroughout(gathered, 60 * MINUTE, hall.clock.now - startedAt);
  return meter.take(60 * (people.length + 2));
}
