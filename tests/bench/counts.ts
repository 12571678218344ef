import { startEmulator } from "../support/emulator/start.ts";
import { countedFunction, itemBytes } from "../support/faults.ts";
import { GAMES } from "../support/games.ts";
import { nameNumbered, newHall, ok, playerOf, SECOND } from "../support/hall.ts";
import { writeUnits } from "../support/units.ts";
import { dollarsFor, meteredHall, whileFollowing } from "./meter.ts";
import { buncoNight, lesson } from "./occasions.ts";

const rounded = ({ byRoute: _, ...used }, share = 1) =>
  Object.fromEntries(Object.entries(used).map(([name, total]) => [name, Number((total / share).toFixed(1))]));

/** The mean of each kind of match, with every person on a page of their own. */
async function costsOfMatches({ hall, device, take }) {
  const tables = GAMES.offered.flatMap((game) =>
    (game.maxSeats > 1 ? [game.minSeats, 1] : [1]).map((people) => ({ ...game, people })),
  );
  const rows = {};
  let names = 0;
  for (const { id, name, forChips, minSeats, people } of tables) {
    const registered = await hall.register(...Array.from({ length: people }, () => nameNumbered(names++)));
    const players = await Promise.all(registered.map(device));
    take();
    const matches = ["bunco", "pig", "yacht", "liars-dice"].includes(id) ? 5 : 20;
    for (let played = 0; played < matches; played++) {
      hall.clock.now += 60 * SECOND;
      const opened = await hall.seat(players, { game: id, bid: forChips ? 1 : undefined });
      const match = people < minSeats ? await ok(players[0].seatHouse(opened)) : opened;
      await whileFollowing(players, match, () => playOut(hall, match, players));
    }
    const used = take();
    const { minutes: _, ...means } = rounded(used, matches);
    const thousand = Number(((dollarsFor(used) * 1000) / matches).toFixed(3));
    rows[people < minSeats ? `${name} against the house` : name] = { ...means, "$ per 1,000": thousand };
  }
  return rows;
}

/** By the first legal move, except in Pig, where a player who never holds cannot win. */
async function playOut(hall, start, players) {
  for (let match = start; match.status === "playing"; ) {
    const mover = players.find(({ name }) => name === match.seats[match.turn].name);
    // With hidden hands, a seat learns its legal moves from a push. This read stands for that, and is not counted.
    if (!match.legalMoves.length) match = await ok(hall.call(`GET /api/matches/${match.id}`, mover));
    match = await ok(mover.move(match, match.legalMoves.at(match.view.turnPoints >= 20 ? -1 : 0)));
  }
}

async function callsOfAMove(report, hall) {
  const counted = countedFunction(hall);
  const registered = await hall.register("Ann", "Bob", "Cy", "Di");
  const players = registered.map(({ name, token }) => playerOf(counted.call, name, token));
  let match = await hall.seat(players, { game: "bunco", seats: 4, bid: 1 });
  const cold = countedFunction(hall);
  for (const [state, atMost] of [
    ["cold", 2],
    ["warm", 1],
  ]) {
    match = await ok(playerOf(cold.call, "", players[match.turn].token).move(match));
    report.figure(`DynamoDB calls for a move, ${state}`, cold.taken().length, { atMost });
  }
  const stored = new Map();
  for (const { input } of counted.calls.splice(0)) writeUnits(input, stored);
  while (match.status === "playing")
    match = await ok(players[match.turn].move(match, match.legalMoves[(Math.random() * 6) | 0]));
  const items = [...stored.values(), ...counted.calls.flatMap(({ input }) => input.Item ?? [])];
  const writes = counted.calls.reduce((total, { input }) => total + writeUnits(input, stored), 0);
  const moves = counted.calls.filter(({ operation }) => operation !== "GetItem").length;
  report.figure("Write units a move, four at Bunco with varied throws", writes / moves);
  report.figure("Largest match item, bytes", Math.max(...items.filter(({ sk }) => sk.S === "match").map(itemBytes)), {
    atMost: 2000,
  });
}

export async function counts(report) {
  const database = await startEmulator();
  await callsOfAMove(report, await newHall(database.endpoint));
  console.log("A page's socket messages are `sent`, the hall's are `pushed`. Reads and writes are DynamoDB's units.");
  for (const [name, hold] of Object.entries({ "A lesson of 30": lesson, "A Bunco night of 24": buncoNight })) {
    const used = await hold(await meteredHall(database.endpoint));
    console.table({ [name]: { ...rounded(used), $: Number(dollarsFor(used).toFixed(3)) } });
    const busiest = Object.entries(used.byRoute).filter(([, requests]) => requests > used.requests / 20);
    for (const [route, requests] of busiest) report.figure(`  ${route}`, requests);
  }
  console.table(await costsOfMatches(await meteredHall(database.endpoint)));
  await database.close();
}
