import { expect, it } from "vitest";
import { DAY, ok, useHalls } from "../../support/hall.ts";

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

it("gives no best score for a game that was left, or abandoned to the house", async () => {
  const hall = await openHall();
  const [ann, ben, cy] = await hall.register("Ann", "Ben", "Cy");
  await ok(ann.leave(await ok(ann.create({ game: "yacht", seats: 2, house: true }))));
  await ok(ben.leave(await ok(ben.create({ game: "yacht" }))));
  const abandoned = await ok(cy.create({ game: "yacht" }));
  hall.clock.now += DAY;
  expect(await hall.read(abandoned)).toMatchObject({ status: "finished", draw: true, scores: [expect.any(Number)] });
  expect(await boardOf(hall, "yacht-best")).toEqual([]);
  expect(await hall.faults()).toEqual([]);
});
