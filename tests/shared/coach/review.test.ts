import { describe, expect, it } from "vitest";
import { bestOf, consult } from "../../../shared/coach/consult.ts";
import { chanceInPercent } from "../../../shared/coach/measures.ts";
import { inTenths, reviewOf, stepsInTenths } from "../../../shared/coach/review.ts";
import { signed, verdictOn } from "../../../shared/coach/wording.ts";
import { Dealer } from "../../../shared/engine/dealer.ts";
import { sum, upTo } from "../../../shared/engine/index.ts";
import { indexOfMove } from "../../../shared/engine/moves.ts";
import { winnersOf } from "../../../shared/engine/play.ts";
import { showBeat } from "../../../shared/engine/story.ts";
import duel from "../../../shared/games/damage-duel.solver.ts";
import pig from "../../../shared/games/pig.solver.ts";
import { GAMES } from "../../support/games.ts";

const ADA = { name: "Ada", bid: 0, holder: "person" };
const HOUSE = { name: "House", bid: 0, holder: "house" };
const move = (index) => ({ kind: "move", index });
const firstMove = () => move(0);
const lastMove = ({ legalMoves }) => move(legalMoves.length - 1);
const bestMove = ({ legalMoves, advice }) => move(indexOfMove(legalMoves, bestOf(advice).move));

/** Ada's match, in which `choose` gives each of her steps. */
function play(solver, seed, choose) {
  const game = GAMES.latest(solver.game);
  const [seats, options] = solver === pig ? [[ADA, HOUSE], { goal: 50 }] : [[ADA], {}];
  const dealer = new Dealer(game, { seats, options, seed: seed.toString(16).padStart(64, "0") }, null);
  const adviceAt = (beat) =>
    consult(solver, { game: game.id, gameRules: 1, options, seatCount: seats.length, ...beat });
  for (let count = 0; dealer.play.turn !== null; count++) {
    const advice = adviceAt(showBeat(game, dealer.play));
    dealer.apply(choose({ legalMoves: game.legalMoves(dealer.play.state), advice, count }));
  }
  const beats = dealer.beats.map((beat) => showBeat(game, beat));
  return { events: dealer.events, beats, advice: beats.map(adviceAt), winners: winnersOf(dealer.play) };
}

const reviews = (solver, count, choose) => upTo(count).map((seed) => reviewOf(play(solver, seed, choose), 0));

describe("a review", () => {
  it.each([
    ["a duel", duel, firstMove],
    ["Pig", pig, lastMove],
  ])("of %s adds up to the result, before and after rounding", (_, solver, choose) => {
    for (const review of reviews(solver, 60, choose)) {
      const { start, choices, rival, luck, won } = review;
      expect(start + choices + rival + luck).toBeCloseTo(Number(won), 12);
      expect([choices <= 0, rival >= 0]).toEqual([true, true]);
      const shown = inTenths(review);
      expect(sum(Object.values(shown))).toBe(won ? 1000 : 0);
      expect(shown.start + sum(stepsInTenths(review).flatMap(Object.values))).toBe(won ? 1000 : 0);
      for (const [part, tenths] of Object.entries(shown))
        expect(Math.abs(tenths - review[part] * 1000)).toBeLessThan(1.5);
    }
  });

  it("numbers the moves without counting a countdown that ran out", () => {
    const played = play(duel, 1, ({ count }) => (count % 2 ? move(0) : { kind: "timeout" }));
    const moves = played.events.filter(({ by }) => by);
    expect(played.beats.length).toBeGreaterThan(moves.length + 1);
    expect(reviewOf(played, 0).steps.map((step) => step.move)).toEqual(moves.map((_, index) => index + 1));
  });

  it("puts the gap between weakest first and best play down to choices, and none of it to luck", () => {
    const all = reviews(duel, 1500, firstMove);
    const mean = (part) => sum(all.map((review) => review[part])) / all.length;
    expect(Math.abs(mean("choices") - (0.276 - 0.622705))).toBeLessThan(0.02);
    expect(Math.abs(mean("luck"))).toBeLessThan(0.04);
  });

  it("finds no fault with best play", () => {
    for (const { choices } of [...reviews(duel, 20, bestMove), ...reviews(pig, 10, bestMove)]) expect(choices).toBe(0);
  });

  it("of the other seat is the mirror image", () => {
    const played = play(pig, 1, lastMove);
    const [ada, house] = [reviewOf(played, 0), reviewOf(played, 1)];
    expect(house.won).toBe(!ada.won);
    expect(house.rival).toBeCloseTo(-ada.choices, 12);
    expect(house.luck).toBeCloseTo(-ada.luck, 12);
  });

  it.each([
    ["leaving a duel", duel, { kind: "leave", seat: 0 }],
    ["a day without a move", duel, { kind: "expire" }],
    ["leaving Pig, however the house then does", pig, { kind: "leave", seat: 0 }],
  ])("counts %s as a choice that lost", (_, solver, step) => {
    for (const review of reviews(solver, 6, ({ count }) => (count ? step : move(0)))) {
      expect(review.won).toBe(false);
      expect(review.steps.at(-1)).toMatchObject({ choice: -review.steps.at(-2).after, luck: 0, after: 0 });
      expect(verdictOn(review, 0, "You")).toMatch(/^You did not play to the end/);
    }
  });

  it("does not blame a player for the moves of a missed countdown", () => {
    const [review] = reviews(duel, 1, () => ({ kind: "timeout" }));
    expect(review.steps.map(({ byHouse }) => byHouse)).not.toContain(false);
    expect(verdictOn(review, 0, "You")).toBe("The house made most of the moves.");
  });

  it("is withheld if the solver was silent at any move", () => {
    const played = play(duel, 1, firstMove);
    expect(reviewOf({ ...played, advice: played.advice.with(1, null) }, 0)).toBeNull();
  });
});

it.each([
  [0.6, 0, -0.6, "You played well, but had bad luck."],
  [0.1, 0, -0.1, "You played well, but the odds were poor from the start."],
  [0.9, -0.01, 0.11, "You played well, and it paid."],
  [0.4, 0, 0.6, "You played well, and had good luck."],
  [0.6, -0.3, 0.7, "You gave some chances away, and still won."],
  [0.6, -0.8, 0.2, "The dice were kind, but the choices gave the match away."],
  [0.6, -0.4, -0.2, "The choices cost more than the dice did."],
  [0.6, -0.2, -0.4, "The dice cost more than the choices did."],
])("a start of %f, choices of %f and luck of %f are told as: %s", (start, choices, luck, sentence) => {
  const won = start + choices + luck > 0.5;
  expect(verdictOn({ won, steps: [], start, choices, rival: 0, luck }, 0, "You")).toBe(sentence);
});

it("shows as certain only what is certain", () => {
  expect([0, 0.0001, 0.6227, 0.9999, 1].map(chanceInPercent)).toEqual([
    "0%",
    "under 0.1%",
    "62.3%",
    "over 99.9%",
    "100%",
  ]);
  expect([-15, -0, 3].map(signed)).toEqual(["−1.5", "0.0", "+0.3"]);
});
