import { expect, it } from "vitest";
import { playerNamed } from "../../../functions/players/names.ts";
import { historyItems, playerWrites, updateOf } from "../../../functions/players/store.ts";
import { MOST_ROWS } from "../../../functions/reports/contest-rows.ts";
import { DAY, ok, outcome } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { openOnSqlite, watched } from "../../support/sqlite.ts";

async function classOf(...names) {
  const { hall, room } = await withRoom(await openOnSqlite());
  const pupils = await room.enrol(...names);
  const reportOn = ({ id }, query = "") => ok(room.get(`/api/contests/${id}/report?${query}`));
  async function play(pupil, body) {
    const match = await ok(pupil.create(body));
    return hall.playOut(match.status === "waiting" ? await ok(pupil.seatHouse(match)) : match, [pupil]);
  }
  async function begin(settings) {
    const contest = await newContest(hall.call, room, { format: "wins", ...settings });
    await contest.startWithEveryone();
    return contest;
  }
  /** Lengthens a history with lost matches of no contest. */
  async function padHistory({ name }, count) {
    const player = await playerNamed(hall.store, name, room.id);
    const row = { playerId: player.id, matchId: "0".repeat(32), game: "maxi", won: false, change: 0, chips: 100 };
    for (let number = player.gamesPlayed + 1; number <= player.gamesPlayed + count; number += 100) {
      const rows = Array.from({ length: 100 }, (_, index) => ({ ...row, number: number + index, at: hall.clock.now }));
      await hall.store.write(rows.flatMap(historyItems).map((item) => ({ item })));
    }
    await hall.store.write(playerWrites(updateOf(player, { gamesPlayed: player.gamesPlayed + count })));
  }
  return { hall, room, pupils, reportOn, play, begin, padHistory };
}

const named = ({ players }, name) => players.find((each) => each.name === name);

it("lists every member, with their matches of this contest alone", async () => {
  const { room, pupils, reportOn, play, begin } = await classOf("Ann", "Bob", "Cy");
  const [ann, bob] = pupils;
  const [contest, other] = [await begin({ games: ["maxi", "yacht"] }), await begin({ games: ["maxi"] })];
  const maxi = { game: "maxi", seats: 3 };
  const own = [await play(ann, { ...maxi, contest: contest.id })];
  await play(ann, { ...maxi, contest: other.id });
  own.push(await play(ann, { ...maxi, contest: contest.id }));
  const yacht = await play(bob, { game: "yacht", seats: 2, contest: contest.id });
  await room.enrol("Late");
  await ok(room.person("Cy", { remove: true }));

  const report = await reportOn(contest);
  expect(report.players.map(({ name }) => name).sort()).toEqual(["Ann", "Bob", "Late"]);
  expect(named(report, "Ann")).toMatchObject({
    played: 2,
    wins: own.filter(({ winners }) => winners.includes(0)).length,
    matches: own.map(({ id }) => id),
  });
  expect(named(report, "Bob").results).toMatchObject([{ matchId: yacht.id, game: "yacht", score: yacht.scores[0] }]);
  expect(named(report, "Late")).toEqual({ name: "Late", played: 0, wins: 0, matches: [], results: [] });
});

it.each(["wins", "party-bunco"])("counts the open matches that the end of a contest for %s settles", async (format) => {
  const { hall, pupils, reportOn, begin } = await classOf("Ann", "Bob", "Cy", "Di");
  const contest = await begin({ format });
  if (format === "wins")
    await ok(pupils[0].seatHouse(await ok(pupils[0].create({ game: "pig", seats: 2, contest: contest.id }))));
  hall.clock.now += 2 * DAY;
  expect(named(await reportOn(contest), "Ann").played).toBe(1);
});

it("pages, and refuses another list's cursor", async () => {
  const { room, reportOn, begin } = await classOf("Ann", "Bob", "Cy");
  const [contest, other] = [await begin(), await begin()];
  const first = await reportOn(contest, "limit=2");
  const second = await reportOn(contest, `limit=2&cursor=${first.nextCursor}`);
  expect([...first.players, ...second.players]).toEqual((await reportOn(contest)).players);
  expect(second).toMatchObject({ players: { length: 1 }, nextCursor: null });
  const refused = room.get(`/api/contests/${other.id}/report?cursor=${first.nextCursor}`);
  expect(await outcome(refused)).toBe("400 invalid_request");
});

it("reads little of what was played before and after, and says when it gives up", async () => {
  const { hall, room, pupils, play, begin, padHistory } = await classOf("Ann", "Bob");
  const [ann, bob] = pupils;
  await padHistory(ann, 1000);
  hall.clock.now += DAY;
  const contest = await begin();
  const { id } = await play(ann, { game: "maxi", seats: 3, contest: contest.id });
  await padHistory(bob, MOST_ROWS + 100);
  hall.clock.now += DAY;
  await padHistory(ann, 1000);

  let rows = 0;
  const store = watched(hall.store, (name, _, answer) => {
    if (name === "query") rows += answer.length;
  });
  const report = await ok(hall.newFunction({ store })(`GET /api/contests/${contest.id}/report`, room));
  expect(named(report, "Ann").matches).toEqual([id]);
  expect(report.players.filter(({ incomplete }) => incomplete)).toMatchObject([{ name: "Bob" }]);
  expect(rows).toBeLessThan(MOST_ROWS + 300);
});

it("gives the host a pupil's history and record, and no key or code", async () => {
  const { room, pupils, play } = await classOf("Ann");
  const [ann] = pupils;
  for (const _ of [1, 2, 3]) await play(ann, { game: "maxi", seats: 3, friendly: true });
  const read = (path) => room.get(`/api/rooms/${room.id}/${path}`);
  const first = await ok(read("history?player=ann&limit=2"));
  expect(first).toEqual(await ann.history("limit=2"));
  expect((await ok(read(`history?player=Ann&cursor=${first.nextCursor}`))).entries).toHaveLength(1);

  const record = await ok(read("record?player=Ann"));
  expect(record).toMatchObject({ ...(await ann.me()), hasCard: true });
  expect(JSON.stringify(record)).not.toMatch(new RegExp(`keyHash|${ann.code}`));
  expect(await outcome(read("history?player=Nobody"))).toBe("404 player_not_found");
  expect((await read("history")).body.detail).toContain('"player"');
});
