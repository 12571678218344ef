import { describe, expect, it } from "vitest";
import { readQueue } from "../../../functions/hall/sweep.ts";
import { findMatch } from "../../../functions/matches/store.ts";
import { restoreDocument } from "../../../functions/owner/documents.ts";
import { countAhead, readBoard } from "../../../functions/players/boards.ts";
import { erasePlayer, findPlayer, readHistory } from "../../../functions/players/store.ts";
import { Conflict } from "../../../functions/store/retry.ts";
import { ascending } from "../../../shared/core/stored-fields.ts";
import { createMatch } from "../../../shared/matches/opening.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { GAMES } from "../../support/games.ts";
import { HOUR, ok, START, useHalls } from "../../support/hall.ts";
import { describeWithMoto } from "../../support/moto.ts";
import { save } from "../../support/store.ts";

const alan = newPlayer("Alan", "a".repeat(43), START);
const steve = newPlayer("Steve", "s".repeat(43), START + 1);
const next = (thing, change = {}) => ({ before: thing, after: { ...thing, ...change, version: thing.version + 1 } });
const fresh = (thing) => ({ before: null, after: thing });
const waiting = (digit, proposal = {}, at = START) =>
  createMatch(
    GAMES.latest(proposal?.game ?? "maxi"),
    alan,
    { bid: 1, ...proposal },
    { id: digit.repeat(32), seed: "0".repeat(64) },
    at,
  ).match;
const row = (number) => ({
  playerId: alan.id,
  number,
  matchId: "m",
  game: "maxi",
  won: true,
  change: 1,
  chips: 1,
  at: 1,
});

function storeSuite(open) {
  const openHall = useHalls(open);

  it("gives back what was saved, and nothing for what was not", async () => {
    const { store } = await openHall();
    await save(store, [fresh(alan)], fresh(waiting("1")));
    expect(await findPlayer(store, alan.id)).toEqual(alan);
    expect(await findMatch(store, "1".repeat(32))).toEqual(waiting("1"));
    expect([await findPlayer(store, steve.id), await findMatch(store, "2".repeat(32))]).toEqual([undefined, undefined]);
  });

  // Between them, these four fail if any one condition is taken out of a write.
  it.each([
    ["a player who exists", (store) => save(store, [fresh({ ...alan, chips: 7 })])],
    ["a player who has changed", (store) => save(store, [next(alan, { chips: 7 })])],
    ["a match that exists", (store) => save(store, [], fresh(waiting("1", { bid: 7 })))],
    ["a match that has changed", (store) => save(store, [], next(waiting("1"), { public: true }))],
    [
      "one stale player in a transaction",
      (store) => save(store, [fresh(steve), { ...next(alan), row: row(1) }], fresh(waiting("2"))),
    ],
    ["a stale match in a transaction", (store) => save(store, [{ ...fresh(steve), row: row(1) }], next(waiting("1")))],
  ])("writes nothing over %s", async (_, write) => {
    const { store, dump } = await openHall();
    await save(store, [fresh(alan)], fresh(waiting("1")));
    await save(store, [next(alan)], next(waiting("1")));
    const before = await dump();
    await expect(write(store)).rejects.toBeInstanceOf(Conflict);
    expect(await dump()).toEqual(before);
  });

  it("does not bring back a player who was erased, and leaves nothing of them", async () => {
    const { store, dump } = await openHall();
    await save(store, [
      { ...fresh({ ...alan, records: { "maxi-wins": { gamesPlayed: 1, gamesWon: 0 } } }), row: row(1) },
    ]);
    await erasePlayer(store, alan);
    await expect(save(store, [next(alan)])).rejects.toBeInstanceOf(Conflict);
    expect([await dump(), await readBoard(store, "chips"), await readBoard(store, "maxi-wins")]).toEqual([[], [], []]);
  });

  it("lists history newest first, past the ninth game", async () => {
    const { store } = await openHall();
    await save(store, [fresh({ ...alan, records: { "maxi-wins": { gamesPlayed: 1, gamesWon: 0 } } })]);
    for (let number = 1; number <= 11; number++) await restoreDocument(store, { kind: "history", data: row(number) });
    expect((await readHistory(store, alan.id, 10, 3)).map(({ number }) => number)).toEqual([10, 9, 8]);
    expect((await readHistory(store, alan.id, 2, 5)).map(({ number }) => number)).toEqual([2, 1]);
  });

  it("moves a player on the board, reads it in both directions, and counts up to a limit", async () => {
    const { store } = await openHall();
    await save(store, [fresh(alan), fresh(steve), fresh(newPlayer("Zoe", "z", START + 2))]);
    await save(store, [next(alan, { chips: 9 })]);
    const board = await readBoard(store, "chips");
    const names = (placings) => placings.map(({ entry }) => entry.name);
    expect(names(board)).toEqual(["Steve", "Zoe", "Alan"]);
    expect(names(await readBoard(store, "chips", 5, { is: "<", key: board[2].sortKey }))).toEqual(["Zoe", "Steve"]);
    expect(names(await readBoard(store, "chips", 1, { is: ">", key: board[0].sortKey }))).toEqual(["Zoe"]);
    expect(await countAhead(store, "chips", board[2].sortKey, 10)).toBe(2);
    expect(await countAhead(store, "chips", board[2].sortKey, 1)).toBe(1);
  });

  it("queues open matches by first deadline, and drops those that end", async () => {
    const { store } = await openHall();
    const matches = [waiting("1", { public: true }, START + 5), waiting("2", { public: true }), waiting("3")];
    for (const match of matches) await save(store, [], fresh(match));
    const digits = async (...query) => (await readQueue(store, ...query, 10)).map(({ id }) => id[0]);
    expect([
      await digits("lobby", "0"),
      await digits("lobby", ascending(START + HOUR + 1)),
      await digits("other", "0"),
    ]).toEqual([["2", "1"], ["1"], ["3"]]);
    await save(store, [], next(matches[1], { status: "cancelled" }));
    expect(await digits("lobby", "0")).toEqual(["1"]);
  });

  it("carries a match from the first seat to settlement", async () => {
    const hall = await openHall();
    const players = await hall.register("Ann", "Bob", "Cy");
    const match = await hall.playOut(await hall.seat(players, { game: "maxi", bid: 10 }), players);
    const { entries } = await ok(hall.call("GET /api/leaderboard"));
    expect(entries.map(({ chips }) => chips)).toEqual([110, 90, 90]);
    expect(entries[0].name).toBe(players[match.winner].name);
    expect(await hall.faults()).toEqual([]);
  });
}

describe("the store on dynalite", () => storeSuite());
describeWithMoto("the store on moto", storeSuite);
