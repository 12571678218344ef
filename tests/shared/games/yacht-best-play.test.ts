import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { Dealer } from "../../../shared/engine/dealer.ts";
import { sum, upTo } from "../../../shared/engine/index.ts";
import yacht from "../../../shared/games/yacht.ts";
import { expectedPoints, outlookOf } from "../../../shared/games/yacht-best-play.ts";
import { BOXES } from "../../../shared/games/yacht-boxes.ts";
import { ALL_BOXES, setOf, solveOutlooks } from "../../../shared/games/yacht-turn.ts";

const cardWithOnly = (...empty) => Object.fromEntries(BOXES.flatMap((box) => (empty.includes(box) ? [] : [[box, 0]])));

function houseMatch(seed, seatCount) {
  const seats = upTo(seatCount).map((seat) => ({ name: `House ${seat}`, bid: 0, holder: "house" }));
  return new Dealer(yacht, { seats, options: {}, seed: seed.toString(16).padStart(64, "0") }, null);
}

describe("Yacht's table", () => {
  it("holds what the solver gives for each set of boxes", () => {
    const errors = solveOutlooks().map((points, empty) => Math.abs(points - outlookOf(empty)));
    expect(errors).toHaveLength(4096);
    expect(Math.max(...errors)).toBeLessThan(5.1e-8);
  });

  it.each([
    ["sixes", 30 * (1 - (5 / 6) ** 3)],
    ["choice", 5 * (14 / 3)],
    ["yacht", 50 * (2_783_176 / 6 ** 10)],
  ])("agrees with the closed form for %s alone", (box, points) => {
    expect(outlookOf(setOf([box]))).toBeCloseTo(points, 6);
  });

  it("gives the known answers", () => {
    expect(outlookOf(ALL_BOXES)).toBeCloseTo(166.955068, 5);
    const moves = [{ keep: [3, 4] }, { keep: [0, 1, 2] }, { box: "full-house" }];
    expect(expectedPoints({ card: {}, dice: [2, 2, 2, 6, 6], rollsLeft: 2 }, moves)).toEqual(
      [166.91305, 166.212874, 164.833837].map((points) => expect.closeTo(points, 5)),
    );
  });
});

describe("Yacht's house", () => {
  // The house is given neither the hidden rows nor a table to roll on.
  const moveAt = (card, dice, rolls) => yacht.houseMove({ seat: 0, rolls, dice, kept: [], cards: [card] });

  it.each([
    ["keeps two sixes rather than a low full house", {}, [2, 2, 2, 6, 6], 1, { keep: [3, 4] }],
    ["enters a yacht at once", {}, [4, 4, 4, 4, 4], 1, { box: "yacht" }],
    [
      "of equal moves, enters a box before it rolls",
      cardWithOnly("four-of-a-kind"),
      [6, 6, 6, 6, 1],
      1,
      { box: "four-of-a-kind" },
    ],
    [
      "of equal boxes, takes the first",
      cardWithOnly("little-straight", "big-straight"),
      [1, 1, 1, 2, 2],
      3,
      { box: "little-straight" },
    ],
    ["of equal rolls, takes the first", cardWithOnly("yacht"), [5, 5, 2, 2, 1], 2, { keep: [0, 1] }],
  ])("%s", (_, card, dice, rolls, move) => {
    expect(moveAt(card, dice, rolls)).toEqual(move);
  });

  it("scores the average that the solver promises", () => {
    const scores = upTo(60).flatMap((seed) => yacht.scores(houseMatch(seed, 5).play.state));
    // A score's standard deviation is about 33, so this is three standard errors.
    expect(Math.abs(sum(scores) / scores.length - 166.955)).toBeLessThan(6);
  });

  it("makes the moves that stored matches rely on, and rolls only the turns' dice", () => {
    const { events } = houseMatch(1, 5);
    const moves = JSON.stringify(events.flatMap(({ move }) => move ?? []));
    expect(createHash("sha256").update(moves).digest("hex").slice(0, 16)).toBe("351e68fb6c955547");
    expect(events.flatMap(({ rolls }) => rolls)).toHaveLength(5 * 12 * 15);
  });
});
