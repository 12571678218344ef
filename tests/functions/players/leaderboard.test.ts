import { beforeAll, describe, expect, it } from "vitest";
import { findMatch } from "../../../functions/matches/store.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { countedFunction, readWire, storeBehind, wireReply } from "../../support/faults.ts";
import { nameNumbered, ok, outcome, SECOND, START, useHalls } from "../../support/hall.ts";
import { save } from "../../support/store.ts";

const openHall = useHalls();
const ranks = ({ entries }) => entries.map(({ rank }) => rank);
const board = (hall, query) => ok(hall.call(`GET /api/leaderboard?${query}`));

/** Player n has rank n, in runs of five who tie on chips. */
async function crowdedHall(size) {
  const hall = await openHall();
  const everyone = Array.from({ length: size }, (_, index) => ({
    before: null,
    after: { ...newPlayer(nameNumbered(index + 1), "k", START + index), chips: 100_000 - Math.floor(index / 5) },
  }));
  while (everyone.length) await save(hall.store, everyone.splice(0, 100));
  return hall;
}

describe("a board of 30", () => {
  let hall: Awaited<ReturnType<typeof openHall>>;
  beforeAll(async () => {
    hall = await crowdedHall(30);
  });

  it.each([1, 3, 7, 30, 100])("shows everyone once in pages of %i, through runs of ties", async (limit) => {
    const pages = [await board(hall, `limit=${limit}`)];
    while (pages.at(-1).nextCursor) pages.push(await board(hall, `limit=${limit}&cursor=${pages.at(-1).nextCursor}`));
    expect(pages).toHaveLength(Math.ceil(30 / limit));
    expect(pages.flatMap(({ entries }) => entries.map(({ rank, name }) => [rank, name]))).toEqual(
      Array.from({ length: 30 }, (_, index) => [index + 1, nameNumbered(index + 1)]),
    );
  });

  it.each([
    [1, 5, [1, 2, 3, 4, 5]],
    [2, 5, [1, 2, 3, 4, 5]],
    [13, 5, [11, 12, 13, 14, 15]],
    [13, 4, [12, 13, 14, 15]],
    [13, 1, [13]],
    [27, 5, [25, 26, 27, 28, 29]],
    [28, 5, [26, 27, 28, 29, 30]],
    [30, 5, [26, 27, 28, 29, 30]],
  ])("puts player %i near the middle of %i", async (rank, limit, expected) => {
    const page = await board(hall, `around= ${nameNumbered(rank).toUpperCase()}&limit=${limit}`);
    expect(page.entries.map((entry) => [entry.rank, entry.name])).toEqual(
      expected.map((each) => [each, nameNumbered(each)]),
    );
    const next = page.nextCursor && (await board(hall, `limit=1&cursor=${page.nextCursor}`)).entries[0];
    expect(next && [next.rank, next.name]).toEqual(
      expected.at(-1) === 30 ? null : [expected.at(-1) + 1, nameNumbered(expected.at(-1) + 1)],
    );
  });

  it("shows a player once when the index still has them in their old place", async () => {
    const store = storeBehind(hall, async ({ input, send }) => {
      if (input.Key?.sk.S !== "player") return send();
      const { Item } = (await readWire(await send())).json;
      return wireReply({
        Item: { ...Item, data: { S: JSON.stringify({ ...JSON.parse(Item.data.S), chips: 200_000 }) } },
      });
    });
    const page = await ok(hall.newFunction({ store })(`GET /api/leaderboard?limit=3&around=${nameNumbered(2)}`));
    expect(page.entries.map(({ name }) => name)).toEqual([2, 1, 3].map(nameNumbered));
  });

  it("does not count a player's old place as someone ahead of them", async () => {
    const store = storeBehind(hall, async ({ input, send }) => {
      if (input.Key?.sk.S !== "player") return send();
      const { Item } = (await readWire(await send())).json;
      return wireReply({ Item: { ...Item, data: { S: JSON.stringify({ ...JSON.parse(Item.data.S), chips: 0 }) } } });
    });
    const page = await ok(hall.newFunction({ store })(`GET /api/leaderboard?limit=3&around=${nameNumbered(2)}`));
    expect(ranks(page)).toEqual([28, 29, 30]);
  });

  it("pages back from anywhere to a full first page", async () => {
    const pages = [await board(hall, `limit=4&around=${nameNumbered(11)}`)];
    while (pages.at(-1).previousCursor) pages.push(await board(hall, `limit=4&cursor=${pages.at(-1).previousCursor}`));
    expect(pages.map(({ entries }) => [entries[0].rank, entries[0].name, entries.length])).toEqual(
      [10, 6, 2, 1].map((rank) => [rank, nameNumbered(rank), 4]),
    );
    expect(ranks(await board(hall, `limit=2&cursor=${pages[1].nextCursor}`))).toEqual([10, 11]);
  });

  it("may be read by any site, refusals too, and answers 304 to its own ETag", async () => {
    const { headers, body } = await hall.call("GET /api/leaderboard");
    expect(body.entries).toHaveLength(25);
    expect(body.entries[0]).toEqual({ rank: 1, name: nameNumbered(1), chips: 100_000, gamesPlayed: 0, gamesWon: 0 });
    const again = (query) => hall.call(`GET /api/leaderboard?${query}`, { headers: { "if-none-match": headers.etag } });
    const replies = [
      await again(""),
      await again("limit=2"),
      await again("limit=0"),
      await hall.call("OPTIONS /api/leaderboard"),
    ];
    expect(replies.map(({ status }) => status)).toEqual([304, 200, 400, 204]);
    for (const reply of replies) expect(reply.headers["access-control-allow-origin"]).toBe("*");
  });

  it("refuses another board's cursor, and a player who is not on the board", async () => {
    const { nextCursor } = await board(hall, "limit=1");
    expect(await outcome(hall.call(`GET /api/leaderboard?board=maxi-wins&cursor=${nextCursor}`))).toBe(
      "400 invalid_request",
    );
    expect(await outcome(hall.call(`GET /api/leaderboard?board=maxi-wins&around=${nameNumbered(1)}`))).toBe(
      "404 player_not_found",
    );
  });
});

it("reads the room, then the first page in one Query, and counts no further than rank 10,000", async () => {
  const hall = await crowdedHall(10_020);
  const { call, calls, taken } = countedFunction(hall);
  await ok(call("GET /api/leaderboard"));
  expect(taken()).toEqual(["GetItem", "Query"]);

  expect(ranks(await board(hall, `around=${nameNumbered(10_001)}&limit=5`))).toEqual([9999, 10_000, null, null, null]);
  const deep = await ok(call(`GET /api/leaderboard?around=${nameNumbered(10_015)}&limit=3`));
  expect(ranks(deep)).toEqual([null, null, null]);
  expect(Math.max(...calls.map(({ input }) => input.Limit ?? 0))).toBe(10_000);
  expect((await board(hall, `cursor=${deep.nextCursor}`)).entries[0]).toMatchObject({
    rank: null,
    name: nameNumbered(10_017),
  });
});

it("keeps Treasure Hunt's running score and best time, and no record where the house dug", async () => {
  const hall = await openHall();
  const [ann, bob] = await hall.register("Ann", "Bob");
  const hunt = async (player, level, seconds, more = {}) => {
    const { id } = await ok(player.create({ game: "treasure-hunt", options: { level }, ...more }));
    hall.clock.now += seconds * SECOND;
    const match = await hall.read({ id });
    const { treasure } = (await findMatch(hall.store, id)).play.state;
    await ok(player.move(match, { row: Math.floor(treasure / match.view.side), col: treasure % match.view.side }));
  };
  await hunt(ann, "easy", 9);
  await hunt(ann, "easy", 4);
  await hunt(ann, "easy", 7);
  await hunt(bob, "easy", 3);
  await hunt(bob, "hard", 6, { secondsPerMove: 5 });
  await ok(bob.leave(await ok(bob.create({ game: "treasure-hunt" }))));

  const entries = async (id) => (await board(hall, `board=treasure-hunt-${id}`)).entries;
  expect(await entries("score")).toEqual([
    { rank: 1, name: "Bob", score: 12 + 9 * 12 },
    { rank: 2, name: "Ann", score: 36 },
  ]);
  expect(await entries("time-easy")).toEqual([
    { rank: 1, name: "Bob", milliseconds: 3000 },
    { rank: 2, name: "Ann", milliseconds: 4000 },
  ]);
  expect(await entries("time-hard")).toEqual([]);
  expect(await entries("wins")).toEqual([
    { rank: 1, name: "Ann", gamesPlayed: 3, gamesWon: 3 },
    { rank: 2, name: "Bob", gamesPlayed: 3, gamesWon: 2 },
  ]);
  expect(await hall.faults()).toEqual([]);
});
