import { describe, expect, it } from "vitest";
import { bestOf, consult } from "../../../shared/coach/consult.ts";
import { costlyChoices, hintsFrom, summaryOf } from "../../../shared/coach/hints.ts";
import { advise } from "../../../shared/coach/index.ts";
import { MEASURES } from "../../../shared/coach/measures.ts";
import { inTenths, reviewOf, stepsInTenths } from "../../../shared/coach/review.ts";
import { verdictOn } from "../../../shared/coach/wording.ts";
import { Dealer } from "../../../shared/engine/dealer.ts";
import { sum, upTo } from "../../../shared/engine/index.ts";
import { indexOfMove } from "../../../shared/engine/moves.ts";
import { winnersOf } from "../../../shared/engine/play.ts";
import { showBeat } from "../../../shared/engine/story.ts";
import solver from "../../../shared/games/yacht.solver.ts";
import yacht from "../../../shared/games/yacht.ts";

const AVERAGE = 166.955068;
const TERMS = { game: "yacht", gameRules: 1, options: {} };

function matchAt(dice, card = {}) {
  const view = { seat: 0, rolls: dice.length ? 1 : 0, dice, kept: [], cards: [card] };
  return { ...TERMS, seatCount: 1, turn: 0, view, legalMoves: yacht.legalMoves(view) };
}

const move = (index) => ({ kind: "move", index });
const lastMove = ({ legalMoves }) => move(legalMoves.length - 1);
const bestMove = ({ legalMoves, advice }) => move(indexOfMove(legalMoves, bestOf(advice).move));

/** Ada's match, with the house in any other seats. `choose` gives each of her steps. */
function play(seatCount, seed, choose, coach = solver) {
  const seats = upTo(seatCount).map((seat) => ({ name: `Seat ${seat}`, bid: 0, holder: seat ? "house" : "person" }));
  const dealer = new Dealer(yacht, { seats, options: {}, seed: seed.toString(16).padStart(64, "0") }, null);
  const adviceAt = (beat) => consult(coach, { ...TERMS, seatCount, ...beat });
  for (let count = 0; dealer.play.turn !== null; count++) {
    const advice = adviceAt(showBeat(yacht, dealer.play));
    dealer.apply(choose({ legalMoves: yacht.legalMoves(dealer.play.state), advice, count }));
  }
  const beats = dealer.beats.map((beat) => showBeat(yacht, beat));
  const scores = yacht.scores(dealer.play.state);
  return { events: dealer.events, beats, advice: beats.map(adviceAt), winners: winnersOf(dealer.play), scores };
}

describe("advice in points", () => {
  it("gives Yacht's known answers, for each legal move", () => {
    expect(advise(matchAt([]))).toEqual([{ move: { keep: [] }, points: expect.closeTo(AVERAGE, 5) }]);
    const match = matchAt([6, 2, 2, 6, 2]);
    const advice = advise(match);
    expect(advice.map((each) => each.move)).toEqual(match.legalMoves);
    expect(advice).toContainEqual({ move: { keep: [0, 3] }, points: expect.closeTo(166.91305, 5) });
    expect(advice).toContainEqual({ move: { keep: [1, 2, 4] }, points: expect.closeTo(166.212874, 5) });
    expect(advice).toContainEqual({ move: { box: "full-house" }, points: expect.closeTo(164.833837, 5) });
  });

  it("leaves out what is on the card, which the hints add", () => {
    const [scratched, scored] = [matchAt([], { yacht: 0 }), matchAt([], { yacht: 50 })];
    expect(advise(scored)).toEqual(advise(scratched));
    const [{ points }] = advise(scored);
    expect(summaryOf(consult(solver, scored))).toBe(`You can expect a final total of ${(points + 50).toFixed(1)}.`);
    const { scored: _, ...plain } = solver;
    expect(summaryOf(consult(plain, scored))).toBe(`You can expect ${points.toFixed(1)} more points.`);
    expect(reviewOf(play(1, 1, lastMove, plain), 0)).toBeNull();
  });

  it("takes moves that keep the same faces as one choice", () => {
    const choices = consult(solver, matchAt([2, 5, 3, 4, 4]));
    const starred = hintsFrom(choices).flatMap((hint) => (hint.best ? [hint.move.keep] : []));
    expect(starred).toEqual([
      [0, 1, 2, 3],
      [0, 1, 2, 4],
    ]);
    expect(summaryOf(choices)).toMatch(/ with the best move, keeping 2 3 4 5\.$/);
  });

  it.each([
    [[{ points: Number.NaN }], "NaN points, not a finite number"],
    [[{ points: 3 }, { chance: 0.5 }], "some moves a chance, and others points"],
  ])("refuses a solver that gives %j", (figures, fault) => {
    const solve = () => figures.map((figure) => ({ move: { keep: [] }, ...figure }));
    expect(() => advise(matchAt([]), { solvers: [{ game: "yacht", solve }] })).toThrow(fault);
  });
});

describe("a review in points", () => {
  it.each([1, 2, 5])("of %i seats splits each score into the average, the choices and the luck", (seatCount) => {
    const played = play(seatCount, seatCount, lastMove);
    const moves = played.events.filter(({ by }) => by);
    for (const [seat, score] of played.scores.entries()) {
      const review = reviewOf(played, seat);
      expect(review).toMatchObject({ result: score, start: expect.closeTo(AVERAGE, 5), rival: 0 });
      expect(review.start + review.choices + review.luck).toBeCloseTo(score, 9);
      expect(sum(Object.values(inTenths(review)))).toBe(score * 10);
      expect(1670 + sum(stepsInTenths(review).flatMap(Object.values))).toBe(score * 10);
      expect(review.steps.map((step) => step.move)).toEqual(
        moves.flatMap((each, at) => (each.seat === seat ? at + 1 : [])),
      );
      // Entering a box rolls nothing.
      for (const { made, luck } of review.steps) if (made.move.box) expect(luck).toBeCloseTo(0, 5);
      if (seat === 0) expect(review.choices).toBeLessThan(-50);
      else expect([review.choices, costlyChoices(review.steps, seat)]).toEqual([expect.closeTo(0, 4), []]);
    }
  });

  it("finds no fault with best play, which scores what the house does", () => {
    const played = play(1, 7, bestMove);
    expect(reviewOf(played, 0).choices).toBe(0);
    expect(played.scores).toEqual(play(1, 7, () => ({ kind: "timeout" })).scores);
  });

  it("counts leaving alone as giving up the rest, and follows the house in a seat that was left", () => {
    const leaving = (position) => (position.count < 4 ? lastMove(position) : { kind: "leave", seat: 0 });
    const [alone, atTable] = [play(1, 1, leaving), play(2, 1, leaving)];
    const review = reviewOf(alone, 0);
    expect(review.steps.at(-1)).toMatchObject({ luck: 0, after: alone.scores[0] });
    expect(verdictOn(review, 0, "You")).toMatch(/^You did not play to the end, and gave up [\d.]+ expected points\.$/);
    expect(reviewOf(atTable, 0)).toMatchObject({ result: atTable.scores[0], won: false });
    expect(verdictOn(reviewOf(atTable, 0), 0, "You")).toBe("The house made most of the moves.");
  });

  it.each([
    [-2, 3, "You played well, with ordinary dice."],
    [-2, 30, "You played well, and had good luck."],
    [-2, -30, "You played well, but had bad luck."],
    [-20, 30, "You gave some points away, and the dice made up for it."],
    [-20, 10, "The dice were kind, but the choices threw that away."],
    [-20, -10, "The choices cost more than the dice did."],
  ])("tells choices of %d and luck of %d as: %s", (choices, luck, sentence) => {
    expect(verdictOn({ measure: "total", steps: [], start: AVERAGE, choices, luck }, 0, "You")).toBe(sentence);
  });

  it("charts between round levels that hold every total", () => {
    expect(MEASURES.total.levels([167, 93.2, 171])).toEqual([90, 140, 190]);
    expect(MEASURES.total.levels([160])).toEqual([160, 170, 180]);
  });
});
