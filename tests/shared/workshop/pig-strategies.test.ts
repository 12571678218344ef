import { expect, it } from "vitest";
import { upTo } from "../../../shared/engine/numbers.ts";
import pig from "../../../shared/games/pig.ts";
import { gamesOf, policyOf } from "../../../shared/workshop/pig-strategies.ts";
import { chancesOf, seedNumbered, solved } from "./support.ts";

it("gives the starter 0.530593 when both play best", () => {
  expect(chancesOf({ strategies: ["best", "best"], goal: 100 }).starting).toBeCloseTo(0.530593, 6);
});

it("gives the house 0.4954 against best play", () => {
  const { overall } = solved((view) => pig.houseMove(view).action === "hold", policyOf("best", 100), 100);
  expect(overall).toBeCloseTo(0.4954, 4);
});

it.each([2, 10, 20, 25, 100])("lets best play beat holding at %i", (hold) => {
  expect(chancesOf({ strategies: [hold, "best"], goal: 50 }).overall).toBeLessThan(0.5);
});

it.each([
  [[20, 10], 100],
  [[12, "best"], 50],
])("wins as often by Pig's rules as the exact chance says: %j to %i", (strategies, goal) => {
  const games = gamesOf({ strategies, goal }, seedNumbered(1));
  const played = upTo(5000).map(() => games.next().value);
  const share = played.filter(({ winner }) => winner === 0).length / played.length;
  expect(Math.abs(share - chancesOf({ strategies, goal }).overall)).toBeLessThan(0.02);
});

it("lists the rolls that made each game's score", () => {
  const strategies = [20, 10];
  const games = gamesOf({ strategies, goal: 100 }, seedNumbered(2));
  for (const { starter, winner, points, faces } of upTo(20).map(() => games.next().value)) {
    const scores = [0, 0];
    let [seat, turn] = [starter, 0];
    for (const face of faces) {
      turn = face === 1 ? 0 : turn + face;
      if (turn && turn < strategies[seat] && scores[seat] + turn < 100) continue;
      scores[seat] += turn;
      [seat, turn] = [1 - seat, 0];
    }
    expect([scores, scores[winner] >= 100]).toEqual([points, true]);
  }
});
