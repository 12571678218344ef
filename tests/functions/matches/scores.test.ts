import { expect, it } from "vitest";
import { audit } from "../../../functions/owner/audit.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { DAY, ok, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();

/** Plays Yacht out with one roll a turn. */
async function playOut(start, players) {
  let match = start;
  while (match.status === "playing") match = await ok(players[match.turn].move(match, match.legalMoves.at(-1)));
  return match;
}

const boardOf = async (hall, id) => (await ok(hall.get(`/api/leaderboard?board=${id}`))).entries;

it("keeps a player's best score, not their total, and counts a solo game as neither won nor lost", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const scores = [];
  for (let games = 0; games < 3; games++) {
    const match = await playOut(await ok(ann.create({ game: "yacht" })), [ann]);
    expect(match).toMatchObject({ winner: null, winners: [], draw: true });
    expect(match.events.at(-1).text).toBe(`Ann scores ${match.scores[0]}.`);
    scores.push(match.scores[0]);
  }
  expect(new Set(scores).size).toBe(3);
  expect(await boardOf(hall, "yacht-best")).toEqual([{ rank: 1, name: "Ann", score: Math.max(...scores) }]);
  expect(await boardOf(hall, "yacht-wins")).toEqual([]);
  expect((await ann.history()).entries.map(({ score }) => score)).toEqual(scores.toReversed());
  expect(await hall.faults()).toEqual([]);
});

it("keeps the loser's score too, and gives none while the match is open", async () => {
  const hall = await openHall();
  const players = await hall.register("Ann", "Ben");
  const start = await hall.seat(players, { game: "yacht", seats: 2 });
  expect(start).not.toHaveProperty("scores");
  const { scores, winner } = await playOut(start, players);
  expect(await boardOf(hall, "yacht-best")).toEqual(
    [winner, 1 - winner].map((seat, index) => ({ rank: index + 1, name: players[seat].name, score: scores[seat] })),
  );
});

it("gives no best score for a game that was left, or that the house finished", async () => {
  const hall = await openHall();
  const [ann, ben, cy] = await hall.register("Ann", "Ben", "Cy");
  await ok(ann.autoplay(await ok(ann.create({ game: "yacht", seats: 2, house: true }))));
  await ok(ann.leave(await ok(ann.create({ game: "yacht", seats: 2, house: true }))));
  await ok(ben.leave(await ok(ben.create({ game: "yacht" }))));
  const abandoned = await ok(cy.create({ game: "yacht" }));
  hall.clock.now += DAY;
  expect(await hall.read(abandoned)).toMatchObject({ status: "finished", draw: true, scores: [expect.any(Number)] });
  expect(await boardOf(hall, "yacht-best")).toEqual([]);
  expect(await boardOf(hall, "yacht-wins")).toMatchObject([{ name: "Ann", gamesPlayed: 2 }]);
  expect(await hall.faults()).toEqual([]);
});

it("is only noted as unchecked by an audit that lacks the game", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  await playOut(await ok(hall.call("POST /api/daily", ann)), [ann]);
  const { faults } = await audit({ ...hall.options, games: new Catalogue([]) }, { pauseMs: 0 });
  expect(faults).toEqual([expect.stringContaining('Matches of "yacht" (rules 1) were not checked.')]);
});

it("seats two or more in a contest, where a score alone could win nothing", async () => {
  const { hall, room } = await withRoom(await openHall());
  const [ann] = await room.enrol("Ann");
  const contest = await newContest(hall.call, room, { format: "wins", games: ["yacht"] });
  await contest.startWithEveryone();
  const alone = await ann.create({ game: "yacht", seats: 1, contest: contest.id });
  expect(alone.body.detail).toBe('"seats" is out of range. Yacht has 2 to 5 seats in a contest.');
  expect(await ok(contest.findTable(ann, { game: "yacht" }))).toMatchObject({ status: "waiting", seatCount: 2 });
});
