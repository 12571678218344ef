import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { THROWS } from "../../shared/engine/throw.ts";
import { makeMove } from "../../shared/matches/turns.ts";
import { GAMES } from "../support/games.ts";
import { nameNumbered } from "../support/hall.ts";
import { PEOPLE, seated } from "../support/pure.ts";
import {
  call,
  inTurn,
  median,
  mediansInTurn,
  newFolder,
  startHall,
  startScript,
  startServer,
  timed,
} from "./measure.ts";

export const MOVES_A_MATCH = 300;
const peer = () => createRequire(import.meta.url)("./peer/client.cjs");

let names = 0;

/** Four people at Bunco, so that every request is one throw. The rare match that ends early gives way to a new one. */
export async function openBunco(url) {
  const tokens = [];
  while (tokens.length < 4)
    tokens.push((await call(`${url}/api/players`, { body: { name: nameNumbered(names++) } })).token);
  const post = (seat, path, body) => call(`${url}/api/matches${path}`, { token: tokens[seat], body });
  async function sitDown() {
    let seats = await post(0, "", { game: "bunco", seats: 4, bid: 1, secondsPerMove: 600 });
    for (const seat of [1, 2, 3]) seats = await post(seat, `/${seats.id}/seats`, { bid: 1 });
    return seats;
  }
  let match = await sitDown();
  return {
    async move() {
      if (match.status === "finished") match = await sitDown();
      match = await post(match.turn, `/${match.id}/moves`, { version: match.version, move: THROWS[match.version % 6] });
    },
    now: () => match,
    read: (back) => call(`${url}/api/matches/${match.id}?after=${Math.max(0, match.seq - back)}`),
  };
}

export async function openFloor(url) {
  let state = { id: randomUUID(), version: 0 };
  return {
    async move() {
      state = await call(url, { body: state });
    },
  };
}

export async function timeMoves(match, moves = MOVES_A_MATCH) {
  const times = [];
  while (times.length < moves) times.push(await timed(match.move));
  match.close?.();
  return times;
}

async function movesASecond(open) {
  const matches = await Promise.all(Array.from({ length: 16 }, open));
  return (16 * MOVES_A_MATCH * 1000) / (await timed(() => Promise.all(matches.map((match) => timeMoves(match)))));
}

/** Move 300 of some matches in turn with move 10 of others, over eleven moves around each. */
async function lateAgainstEarly(url) {
  const [late, early] = [await openBunco(url), await openBunco(url)];
  await timeMoves(late, 294);
  await timeMoves(early, 4);
  const times = await inTurn({ late: () => timed(late.move), early: () => timed(early.move) }, 11);
  const reads = await inTurn(
    {
      quiet: () => timed(() => late.read(0)),
      news: () => timed(() => late.read(1)),
      replay: () => timed(() => late.read(9999)),
    },
    21,
  );
  return { ...times, ...reads };
}

export async function overHttp(report) {
  const startPeer = (...folder) => startServer(process.execPath, ["tests/bench/peer/server.cjs", ...folder]);
  const servers = [
    await startScript("tests/bench/unflushed.ts", newFolder()),
    await startHall(),
    await startScript("tests/bench/floor.ts", newFolder()),
    await startPeer(newFolder()),
    await startPeer(),
  ];
  const [hall, flushed, floor, onDisk, inMemory] = servers.map(({ url }) => url);
  const sides = {
    hall: () => openBunco(hall),
    flushed: () => openBunco(flushed),
    floor: () => openFloor(floor),
    peer: () => peer().openMatch(onDisk),
    memory: () => peer().openMatch(inMemory),
  };
  const each = (measure) =>
    Object.fromEntries(Object.entries(sides).map(([name, open]) => [name, () => measure(open)]));

  const rate = await mediansInTurn(each(movesASecond), 3);
  const time = await mediansInTurn(each(async (open) => timeMoves(await open())));
  report.ratio("A Bunco move, flushed, ms, against the peer", time.flushed, time.peer, { atMost: 0.35 });
  report.ratio("  against the floor", time.flushed, time.floor, { atMost: 1.4 });
  report.ratio("  not flushed, against the peer", time.hall, time.peer, { atMost: 0.2 });
  report.ratio("  not flushed, against the peer in memory", time.hall, time.memory);
  report.ratio("Moves a second in 16 matches, flushed, against the peer", rate.flushed, rate.peer, { atLeast: 4 });
  report.ratio("  against the floor", rate.flushed, rate.floor);
  report.ratio("  not flushed, against the peer", rate.hall, rate.peer);
  report.ratio("  not flushed, against the peer in memory", rate.hall, rate.memory);

  const { runs } = await inTurn({ runs: () => lateAgainstEarly(hall) }, 7);
  const over = (name) => median(runs.flatMap((run) => run[name]));
  report.ratio("Move 300 against move 10, ms", over("late"), over("early"), { atMost: 1.1 });
  report.figure("A poll at move 300 with nothing new, ms", over("quiet"));
  report.figure("A poll at move 300 with one new event, ms", over("news"));
  report.figure("All events of 300 moves, ms", over("replay"));
  for (const server of servers) await server.stop();
}

export async function inProcess(report) {
  let seed = 0;
  function playBunco() {
    let match = seated(seed++, { game: "bunco", bid: 1 }, PEOPLE.slice(0, 2));
    while (match.status === "playing") {
      const sent = { version: match.version, move: THROWS[match.version % 6] };
      ({ match } = makeMove(GAMES.rulesOf(match), match, PEOPLE[match.play.turn].id, sent, match.waitingSince));
    }
    return match.play.log.length;
  }
  const forASecond = (playMatch) => () => {
    let moves = 0;
    const start = performance.now();
    while (performance.now() - start < 1000) moves += playMatch();
    return (moves * 1000) / (performance.now() - start);
  };
  const rate = await mediansInTurn({
    hall: forASecond(playBunco),
    peer: forASecond(() => peer().playInProcess(MOVES_A_MATCH)),
  });
  report.ratio("Moves a second in process, against the peer", rate.hall, rate.peer);
}
