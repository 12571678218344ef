import { expect, it } from "vitest";
import latest from "../../../shared/games/party-bunco.ts";

const [MISS, ONE, BUNCO] = [
  [2, 3, 4],
  [1, 3, 4],
  [1, 1, 1],
];

/** Seat 0 throws first, for ones. A step is a throw's faces, or the bell. */
function after(head, steps, game = latest) {
  const rolls = [1, ...steps.filter(Array.isArray).flat()];
  const table = { seatCount: 4, nameOf: String, roll: () => rolls.shift(), tell() {} };
  let state = game.start({ target: 1, head }, table);
  for (const step of steps) {
    state = Array.isArray(step) ? game.play(state, { strength: 0 }, table) : game.bell(state, step);
  }
  return game.standing(state);
}

const [BELL, BELL_AT_EMPTY_TABLE] = [{ wasWaiting: false }, { wasWaiting: true }];

it.each([
  ["partners add up to 21 at the head table", true, [...Array(20).fill(ONE), MISS, MISS, ONE], { winners: [0, 2] }],
  ["a side table plays past 21", false, [BUNCO, BUNCO], { turn: 0 }],
  ["the player on turn finishes it after the bell", false, [ONE, MISS, BELL, ONE, ONE], { turn: 1 }],
  ["then the team with more points wins", false, [ONE, MISS, BELL, ONE, ONE, MISS], { winners: [1, 3] }],
  ["level teams both get a turn", false, [BELL, MISS, ONE, MISS], { turn: 2 }],
  ["and again while they are level", false, [BELL, MISS, ONE, MISS, ONE, MISS, MISS, ONE, MISS], { winners: [0, 2] }],
])("%s", (_rule, head, steps, standing) => {
  expect(after(head, steps)).toEqual(standing);
});

it("all four throw at a table that waited, under the first rules", () => {
  expect(after(false, [BELL_AT_EMPTY_TABLE, ONE, MISS, MISS, MISS], latest.earlierRules[0])).toEqual({ turn: 3 });
});
