// What each page asks for in a lesson and on a Bunco night, replayed on the hall's clock.
import { nameNumbered, ok, SECOND } from "../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../support/rooms.ts";
import { whileFollowing } from "./meter.ts";

const PACE = 3 * SECOND;

/** People sign in by card, and their pages, the desk and the big screen all follow a contest, which then starts. */
async function gather({ hall, call, device, readBy }, size, settings) {
  const room = await newRoom(call, await ownerKeyOf(hall));
  const players = await room.enrol(...Array.from({ length: size }, (_, number) => nameNumbered(number)));
  const contest = await newContest(call, room, settings);
  const people = [];
  for (const player of players) people.push(await player.me().then(() => device(player)));
  const desk = { ...(await device()), token: room.token };
  const wall = { ...(await device()), token: contest.screenKey };
  for (const { send, token } of [...people, desk]) await send({ follow: "contests", room: room.id, key: token });
  for (const { send, token } of [...people, desk, wall]) await send({ follow: "contest", id: contest.id, key: token });
  // Every read is counted as a member's, which costs the most.
  const readAsMember = (count, line) => readBy(count, line, people[0].token);
  // On loading, and when the contest is announced, starts and ends.
  for (const path of ["", "/contests"]) await readAsMember(4 * (size + 2), `GET /api/rooms/${room.id}${path}`);
  await contest.startWithEveryone();
  return { contest, people, wall, readBy: readAsMember };
}

const hasChangeNotice = (messages) => messages.some(({ changed }) => changed === "contest");

/** 30 pupils are connected for 45 minutes. For ten they play Maxi for chips, each a match every 30 seconds. */
export async function lesson(meter) {
  const { hall } = meter;
  const { contest, people, wall, readBy } = await gather(meter, 30, { format: "chips", games: ["maxi"], minutes: 11 });
  const standings = `GET /api/contests/${contest.id}`;
  for (let played = 0; played < 200; played++) {
    hall.clock.now += PACE;
    const table = people.slice((played % 10) * 3).slice(0, 3);
    let match: object;
    for (const player of table) match = await ok(contest.findTable(player, { game: "maxi", bid: 1 }));
    await whileFollowing(table, match, () => hall.playOut(match, table));
    const changed = hasChangeNotice(wall.received());
    await readBy(table.length + (changed ? people.length : 0), `${standings}?limit=1&player=${table[0].name}`);
    if (changed) await readBy(2, standings);
  }
  await ok(contest.host("/end"));
  await readBy(people.length + 2, standings);
  return meter.take(45 * (people.length + 2));
}

/** 24 guests are connected for an hour, and play one set. Each table throws every three seconds. */
export async function buncoNight(meter) {
  const { hall } = meter;
  const { contest, people, wall, readBy } = await gather(meter, 24, { format: "party-bunco" });
  const everyoneReads = () => readBy(people.length + 2, `GET /api/contests/${contest.id}`);

  async function playRound(tables) {
    const matches = new Map();
    const watchers = ({ names }) => [wall, ...people.filter(({ name }) => names.includes(name))];
    for (const table of tables) {
      matches.set(table.matchId, await readBy(table.names.length, `GET /api/matches/${table.matchId}?after=0`));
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
    for (const { send, token } of people) await send({ follow: "me", key: token });
  }

  for (let night = await everyoneReads(); night.status === "playing"; night = await everyoneReads()) {
    if (night.party.nextRoundAt) hall.clock.now = Date.parse(night.party.nextRoundAt);
    else await playRound(night.tables.filter(({ round }) => round === night.party.round));
  }
  return meter.take(60 * (people.length + 2));
}
