import { DeleteCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import { describe, expect, it } from "vitest";
import { findMatch, matchItem } from "../../../functions/matches/store.ts";
import { removePlayer, resetKey } from "../../../functions/owner/accounts.ts";
import { readBoard } from "../../../functions/players/boards.ts";
import { boardItem, findPlayer, historyItems, playerItem, readHistory } from "../../../functions/players/store.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { playerIdOf } from "../../../shared/names/name.ts";
import { boardIdsOf } from "../../../shared/players/boards.ts";
import { GAMES } from "../../support/games.ts";
import { ok, outcome, playerOf, useHalls } from "../../support/hall.ts";

const openHall = useHalls();

describe("the audit", () => {
  const put = (Item) => (TableName) => new PutCommand({ TableName, Item });
  const drop =
    ({ pk, sk }) =>
    (TableName) =>
      new DeleteCommand({ TableName, Key: { pk, sk } });

  it.each([
    ["invented chips", /Ann .* the history gives/, ({ ann }) => put(playerItem({ ...ann, chips: ann.chips + 1 }))],
    ["a negative balance", /negative balance/, ({ ann }) => put(playerItem({ ...ann, chips: -1 }))],
    ["a wrong count of games", /gamesPlayed disagrees/, ({ ann }) => put(playerItem({ ...ann, gamesPlayed: 2 }))],
    ["a wrong count of wins", /gamesWon disagrees/, ({ ann }) => put(playerItem({ ...ann, gamesWon: 2 }))],
    ["a wrong record", /records disagrees/, ({ ann }) => put(playerItem({ ...ann, records: {} }))],
    ["a board that lacks a player", /maxi-wins lacks/, ({ ann }) => drop(boardItem(ann, "maxi-wins"))],
    [
      "a board with a stranger",
      /maxi-wins wrongly shows/,
      ({ ann }) => put(boardItem({ ...ann, id: "0" }, "maxi-wins")),
    ],
    ["an unsettled seat", /settled 0 times for Ann/, ({ row }) => drop(historyItems(row)[0])],
    ["a seat settled twice", /settled 2 times for Ann/, ({ row }) => put(historyItems({ ...row, number: 2 })[0])],
    [
      "an altered history row",
      /game 1 in the history disagrees/,
      ({ row }) => put(historyItems({ ...row, won: !row.won })[0]),
    ],
    ["a lost finished match", /has no settled seat/, ({ finished }) => drop(matchItem(finished))],
    ["a lost open match", /is held by match/, ({ open }) => drop(matchItem(open))],
    ["a lost player", /who is no player[\s\S]*history has no player/, ({ ann }) => drop(playerItem(ann))],
    ["a player freed too early", /whose open match it is not/, ({ ann }) => put(playerItem({ ...ann, matchId: null }))],
    ["a seat with an old key", /holds an old key/, ({ ann }) => put(playerItem({ ...ann, keyHash: "new" }))],
    [
      "a bid above the balance",
      /cannot pay/,
      ({ open }) => put(matchItem({ ...open, seats: [{ ...open.seats[0], bid: 999 }] })),
    ],
    ["an altered seed", /does not replay/, ({ finished }) => put(matchItem({ ...finished, seed: "0".repeat(64) }))],
    [
      "an altered log",
      /does not replay/,
      ({ finished }) => put(matchItem({ ...finished, play: { ...finished.play, log: "z" } })),
    ],
    [
      "an altered winner",
      /does not replay/,
      ({ finished }) => put(matchItem({ ...finished, play: { ...finished.play, winner: null } })),
    ],
    [
      "an unreadable item",
      /cannot be read. Stored data is damaged/,
      ({ open }) => put({ ...matchItem(open), data: "{" }),
    ],
    [
      "an unreadable place on a board",
      /^The board maxi-wins cannot be read. Stored data is damaged[^\n]*$/,
      ({ ann }) => put({ ...boardItem(ann, "maxi-wins"), entry: "{" }),
    ],
    [
      "an item of a newer format",
      /cannot be read. An item has format 99/,
      ({ ann }) => put({ ...playerItem(ann), format: 99 }),
    ],
  ])("catches %s", async (_, fault, damage) => {
    const hall = await openHall();
    const [player] = await hall.register("Ann");
    const waiting = await ok(player.create({ game: "maxi", bid: 10 }));
    await ok(player.autoplay(await ok(player.seatHouse(waiting))));
    await ok(player.create({ game: "bunco", bid: 10 }));
    expect(await hall.faults()).toEqual([]);

    const ann = await findPlayer(hall.store, playerIdOf("Ann"));
    const [row] = await readHistory(hall.store, ann.id, 1, 1);
    const stored = {
      ann,
      row,
      finished: await findMatch(hall.store, waiting.id),
      open: await findMatch(hall.store, ann.matchId),
    };
    await hall.client.send(damage(stored)(hall.table));
    expect((await hall.faults()).join("\n")).toMatch(fault);
  });
});

it("a reset key stops at once, even at a function that remembers the open match", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const start = await ok(ann.create({ game: "damage-duel" }));
  const match = await ok(ann.move(start));
  const { token } = await resetKey(hall.options, " ann");
  for (const seen of [match, start, await hall.read(match)])
    expect(await outcome(ann.move(seen))).toBe("401 unauthorized");
  expect(await outcome(hall.call("GET /api/me", ann))).toBe("401 unauthorized");
  await ok(playerOf(hall.call, "Ann", token).move(await hall.read(match)));
  expect(await hall.faults()).toEqual([]);
});

it("a removed player is off every board and unnamed in replays, which still check, and the others play on", async () => {
  const hall = await openHall();
  const [zelda, bob, cy] = await hall.register("Zelda", "Bob", "Cy");
  const finished = await hall.playOut(await hall.seat([bob, zelda, cy], { game: "maxi", bid: 5 }), [zelda, bob, cy]);
  await hall.playOut(await ok(zelda.create({ game: "monster-trials" })), [zelda]);
  await ok(zelda.leave(await ok(zelda.create({ game: "maxi", bid: 1 }))));
  const open = await hall.seat([zelda, bob], { game: "bunco", bid: 5 });

  expect(await removePlayer(hall.options, "zelda")).toEqual({ name: "Zelda", matches: 4 });
  const boards = await Promise.all(boardIdsOf(GAMES).map((board) => readBoard(hall.store, board)));
  expect(JSON.stringify([await hall.dump(), boards, await hall.events(open)])).not.toMatch(
    new RegExp(`Zelda|${playerIdOf("Zelda")}`),
  );
  const replay = await hall.read(finished, "after=0");
  expect(replay.events[0].text).toContain("Bob, Player 2 and Cy");
  expect(checkMatch(GAMES, replay, replay.events).map(({ passed }) => passed)).toEqual([true, true, true]);
  expect(await outcome(hall.call("GET /api/me", zelda))).toBe("401 unauthorized");

  const [namesake] = await hall.register("Zelda");
  await ok(bob.autoplay(open));
  expect(await namesake.me()).toMatchObject({ chips: 100, gamesPlayed: 0 });
  expect(await hall.faults()).toEqual([]);
});
