// Rows are counted at the store's port, where SQLite and DynamoDB are asked the same things.
import { expect, it } from "vitest";
import { upTo } from "../../../shared/engine/index.ts";
import { nameNumbered, ok } from "../../support/hall.ts";
import { deskOf, newContest, withRoom } from "../../support/rooms.ts";
import { openOnSqlite, watched } from "../../support/sqlite.ts";

/** Everyone plays in the last contest, and two play in each of the others. */
async function roomWith(size, contests) {
  const { hall, room } = await withRoom(await openOnSqlite(), { rules: { strictNames: true } });
  const players = await room.enrol(...upTo(size).map(nameNumbered));
  let contest: Awaited<ReturnType<typeof newContest>>;
  for (const number of upTo(contests)) {
    contest = await newContest(hall.call, room, { format: "chips" });
    const playing = number === contests - 1 ? players : players.slice(0, 2);
    if (number >= contests - 4) await ok(contest.host("/everyone"));
    else for (const player of playing) await ok(contest.join(player));
    await ok(contest.host("/start"));
    for (const player of playing)
      await ok(player.move(await ok(player.create({ game: "odd-or-even", bid: 1, contest: contest.id }))));
    await ok(contest.host("/end"));
  }
  return { hall, room, contest };
}

async function rowsRead(size, contests) {
  const { hall, room, contest } = await roomWith(size, contests);
  let rows = 0;
  const store = watched(hall.store, (name, _values, answer) => {
    rows += { get: 1, query: answer?.length, count: answer }[name] ?? 0;
  });
  const desk = deskOf(hall.newFunction({ store }), room, room.token);
  const counts = {};
  async function count(what, reply) {
    rows = 0;
    const body = await ok(reply());
    counts[what] = rows;
    return body;
  }
  const get = (what, path) => count(what, () => desk.get(`/api/${path}`));

  const { standings } = await get("season", `rooms/${room.id}/season`);
  expect([standings.length, standings.find(({ name }) => name === "Pa").played]).toEqual([size, contests]);
  expect((await get("room's dice", `rooms/${room.id}/dice`)).dice[0].rolls).toBe(size + 2 * (contests - 1));
  expect((await get("result", `contests/${contest.id}?limit=1`)).standings).toMatchObject([{ place: 1, score: 101 }]);
  expect((await get("own place", `contests/${contest.id}?limit=1&player=Pbj`)).own.played).toBe(1);
  expect((await get("contest's dice", `rooms/${room.id}/dice?contest=${contest.id}`)).dice[0].rolls).toBe(size);
  expect(await get("people", `rooms/${room.id}/players?limit=1`)).toMatchObject({
    players: [{ name: "Pa" }],
    total: size,
  });
  await count("registering", () => desk.join("Newcomer"));
  return counts;
}

it("reads at most twice the rows at ten times the players, or at forty times the contests", async () => {
  const small = await rowsRead(50, 4);
  const [large, old] = [await rowsRead(500, 4), await rowsRead(50, 160)];
  // docs/performance.md quotes the largest of these.
  console.table({ "50 players": small, "500 players": large, "160 contests": old });
  for (const [what, rows] of Object.entries(small))
    expect(Math.max(large[what], old[what]), what).toBeLessThanOrEqual(2 * rows);
}, 120_000);
