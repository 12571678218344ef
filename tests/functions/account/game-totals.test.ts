import { expect, it } from "vitest";
import { ROWS_COUNTED_AT_ONCE } from "../../../functions/account/routes.ts";
import { restoreDocument } from "../../../functions/owner/documents.ts";
import { findPlayer, readHistory } from "../../../functions/players/store.ts";
import { upTo } from "../../../shared/engine/numbers.ts";
import { playerIdIn } from "../../../shared/rooms/room.ts";
import { ok, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();

async function withAnn() {
  const { hall, room } = await withRoom(await openHall());
  const [ann] = await room.enrol("Ann");
  const stored = () => findPlayer(hall.store, playerIdIn(room.id, "Ann"));
  return {
    hall,
    room,
    ann,
    stored,
    play: async (body) => hall.playOut(await ok(ann.create(body)), [ann]),
    totals: () => ok(hall.call("GET /api/me/games", ann)),
    rewrite: async (change) =>
      restoreDocument(hall.store, { kind: "player", data: { ...(await stored()), ...change } }),
  };
}

it("counts hunts with clues, friendly tables and contests under their games, and leaves the boards alone", async () => {
  const { hall, room, ann, play, totals } = await withAnn();
  const contest = await newContest(hall.call, room, { format: "wins" });
  await contest.startWithEveryone();
  const hunts = [
    await play({ game: "treasure-hunt", options: { clues: true } }),
    await play({ game: "treasure-hunt" }),
  ];
  const calls = [
    await play({ game: "odd-or-even", bid: 1 }),
    await play({ game: "odd-or-even", friendly: true }),
    await play({ game: "odd-or-even", contest: contest.id }),
  ];
  const wins = (matches) => matches.filter(({ winner }) => winner === 0).length;
  expect(await totals()).toEqual({
    games: [
      { game: "treasure-hunt", played: 2, won: wins(hunts) },
      { game: "odd-or-even", played: 3, won: wins(calls) },
    ],
    complete: true,
  });
  expect(await ann.me()).toMatchObject({
    gamesPlayed: 5,
    gamesWon: wins([...hunts, ...calls]),
    records: { "odd-or-even-wins": { gamesPlayed: 1 }, "treasure-hunt-wins": { gamesPlayed: 1 } },
  });
  expect(await hall.faults()).toEqual([]);
});

it("adds the history of a player who has no totals, once, and audits them", async () => {
  const { hall, room, stored, play, totals, rewrite } = await withAnn();
  await play({ game: "odd-or-even", friendly: true });
  await ok(room.person("Ann", { give: 5 }));
  await rewrite({ totals: undefined });
  expect(await hall.faults()).toEqual([]);
  await play({ game: "odd-or-even", bid: 1 });
  expect(await hall.faults()).toEqual([]);

  const counted = await Promise.all([totals(), totals()]);
  const { version } = await stored();
  expect([...counted, await totals()]).toMatchObject(Array(3).fill({ games: [{ played: 2 }], complete: true }));
  expect([(await stored()).version, await hall.faults()]).toEqual([version, []]);
  await rewrite({ totals: { uncounted: 0, games: { maxi: { played: 2, won: 0 } } } });
  expect(await hall.faults()).toEqual([expect.stringContaining("the totals by game disagree")]);
});

it("counts a long history a part at a time", async () => {
  const { hall, stored, play, totals, rewrite } = await withAnn();
  await play({ game: "odd-or-even", friendly: true });
  const [row] = await readHistory(hall.store, (await stored()).id, 1);
  const played = ROWS_COUNTED_AT_ONCE + 1;
  for (const index of upTo(played))
    await restoreDocument(hall.store, { kind: "history", data: { ...row, number: index + 1 } });
  await rewrite({ gamesPlayed: played, totals: undefined });
  expect([await totals(), await totals()]).toMatchObject([
    { games: [{ played: ROWS_COUNTED_AT_ONCE }], complete: false },
    { games: [{ played }], complete: true },
  ]);
});
