import { createHmac } from "node:crypto";
import { describe, expect, it } from "vitest";
import yacht from "../../../shared/games/yacht.ts";
import { BOXES, pointsIn } from "../../../shared/games/yacht-boxes.ts";
import { ok, useHalls } from "../../support/hall.ts";
import { withRoom } from "../../support/rooms.ts";
import { refusalOf, sendMove, startMatch } from "./matches.ts";
import { scripted } from "./table.ts";

const SEED = "5eed".repeat(16);
const ROLL = { keep: [] };

const diceOf = (digits) => [...digits].map(Number);
/** A turn's fifteen dice, for `scripted`. */
const rows = (first, second = "11111", third = "11111") => `d6:${diceOf(first + second + third)}`;
const viewOf = (match) => yacht.view(match.play.state, false);
const after = (match, ...moves) => moves.reduce((before, move) => sendMove(before, move).match, match);

/** A seed's d6, by the method in docs/fair-dice.md and with none of the engine's code. */
function d6From(seed) {
  const blocks = Array.from({ length: 16 }, (_, block) =>
    createHmac("sha256", Buffer.from(seed, "hex")).update(String(block)).digest(),
  );
  return [...Buffer.concat(blocks)].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
}

describe("Yacht's boxes", () => {
  it.each([
    ["ones", "11213", 3],
    ["ones", "23456", 0],
    ["twos", "22262", 8],
    ["threes", "33333", 15],
    ["fours", "41454", 12],
    ["fives", "12345", 5],
    ["sixes", "66166", 24],
    ["full-house", "26262", 18],
    ["full-house", "65566", 28],
    ["full-house", "44444", 0],
    ["full-house", "44441", 0],
    ["full-house", "22335", 0],
    ["four-of-a-kind", "55655", 20],
    ["four-of-a-kind", "66666", 24],
    ["four-of-a-kind", "33366", 0],
    ["little-straight", "53142", 30],
    ["little-straight", "23456", 0],
    ["little-straight", "12344", 0],
    ["big-straight", "62534", 30],
    ["big-straight", "12345", 0],
    ["big-straight", "13456", 0],
    ["choice", "13466", 20],
    ["yacht", "11111", 50],
    ["yacht", "66665", 0],
  ])("%s scores %s as %i", (box, dice, points) => {
    expect(pointsIn(box, diceOf(dice))).toBe(points);
  });

  it.each([
    ["full-house", 6 * 5 * 10],
    ["four-of-a-kind", 6 * 5 * 5 + 6],
    ["little-straight", 120],
    ["big-straight", 120],
    ["yacht", 6],
  ])("%s fits %i of the 7,776 throws", (box, count) => {
    const throws = Array.from({ length: 6 ** 5 }, (_, index) =>
      diceOf(index.toString(6).padStart(5, "0")).map((digit) => digit + 1),
    );
    expect(throws.filter((dice) => pointsIn(box, dice) > 0)).toHaveLength(count);
  });
});

describe("Yacht", () => {
  it("deals each row from its start to the places not kept, and passes the dice on after an entry", () => {
    const match = scripted(yacht, "", { seatCount: 2 });
    expect(match.play(ROLL, rows("61625", "36444", "65111")).told).toEqual(["Ada rolls ⚅ ⚀ ⚅ ⚁ ⚄."]);
    expect(match.play({ keep: [0, 2] }).facts).toEqual([
      { type: "roll", roll: 2, dice: [6, 3, 6, 6, 4], kept: [0, 2] },
    ]);
    // A die that was kept can be let go again.
    expect(match.play({ keep: [2, 3, 4] }).view.dice).toEqual([6, 5, 6, 6, 4]);
    expect(match.play({ box: "sixes" }).told).toEqual(["Ada enters 18 points in sixes, and has 18."]);
    expect(match.view).toEqual({ seat: 1, rolls: 0, dice: [], kept: [], cards: [{ sixes: 18 }, {}] });
  });

  it("takes fifteen of the seed's dice for each turn of each seat", () => {
    const stream = d6From(SEED);
    let { match } = startMatch(yacht, SEED, { seats: 2 });
    for (let turn = 0; turn < 24; turn++) {
      const [a, b, c] = [0, 5, 10].map((start) => stream.slice(15 * turn + start));
      const seen = [[], [3, 1], [0, 1, 2, 3]].map((keep) => {
        match = after(match, { keep });
        return viewOf(match).dice;
      });
      expect(seen).toEqual([a.slice(0, 5), [b[0], a[1], b[1], a[3], b[2]], [b[0], a[1], b[1], a[3], c[0]]]);
      match = after(match, { box: BOXES[Math.floor(turn / 2)] });
    }
    expect(match.status).toBe("finished");
  });

  it("gives the same luck whatever is kept, and however often a player rolls", () => {
    const firstRolls = (rerolls, boxes) => {
      let { match } = startMatch(yacht, SEED);
      return boxes.map((box) => {
        match = after(match, ROLL);
        const { dice } = viewOf(match);
        match = after(match, ...rerolls.map((keep) => ({ keep })), { box });
        return dice;
      });
    };
    const hasty = firstRolls([], BOXES);
    expect(new Set(hasty.map(String)).size).toBe(12);
    expect(firstRolls([[], []], BOXES.toReversed())).toEqual(hasty);
    expect(firstRolls([[0, 1, 2, 4]], BOXES)).toEqual(hasty);
  });

  // Each seat has the same dice in every box: 12345 makes 15 + 30 + 15, and 23456 makes 20 + 30 + 20.
  it.each([
    [["12345", "23456"], [60, 70], [1]],
    [
      ["23456", "12345", "65432"],
      [70, 60, 70],
      [0, 2],
    ],
    [["66666"], [134], []],
  ])("with %j scores %j, and is won by %j", (hands, scores, winners) => {
    const match = scripted(yacht, "", { seatCount: hands.length });
    for (const box of BOXES) {
      for (const [seat, hand] of hands.entries()) {
        expect(match.standing).toEqual({ turn: seat });
        match.play(ROLL, rows(hand)).play({ box });
      }
    }
    expect([yacht.scores(match.state), match.standing]).toEqual([scores, { winners }]);
  });

  const BEGIN = "A turn begins with a roll of all five dice.";
  const EITHER = 'Give either "keep", to roll, or "box", to score.';
  const FOUR = "Keep at most four dice, and name each place once. To keep all five, choose a box.";
  it.each([
    [[], { box: "choice" }, BEGIN],
    [[], { keep: [0] }, BEGIN],
    [[ROLL], {}, EITHER],
    [[ROLL], { keep: [], box: "choice" }, EITHER],
    [[ROLL], { keep: [0, 1, 2, 3, 4] }, FOUR],
    [[ROLL], { keep: [1, 1] }, FOUR],
    [[ROLL], { keep: 3 }, "is not a list. Give the places to keep, such as [0, 3]."],
    [[ROLL], { keep: [5] }, "0 to 4"],
    [[ROLL], { box: "sevens" }, "little-straight"],
    [[ROLL, ROLL, ROLL], ROLL, "That was the third roll. Choose a box."],
    [[ROLL, { box: "full-house" }, ROLL], { box: "full-house" }, "The box for full house is filled."],
  ])("after %j refuses %j", (moves, move, reason) => {
    expect(refusalOf(after(startMatch(yacht, SEED).match, ...moves), move)).toContain(reason);
  });
});

describe("Yacht in the dice lab", () => {
  const newHall = useHalls();

  it("counts each die that was shown once, and none that stayed hidden", async () => {
    const { room } = await withRoom(await newHall());
    const [ada] = await room.enrol("Ada");
    let match = await ok(ada.create({ game: "yacht" }));
    const shown = [];
    for (const box of BOXES) {
      match = await ok(ada.move(match, ROLL));
      shown.push(...match.view.dice);
      match = await ok(ada.move(match, { keep: [0, 1, 2] }));
      shown.push(...match.view.dice.slice(3));
      match = await ok(ada.move(match, { box }));
    }
    const observed = [1, 2, 3, 4, 5, 6].map((face) => shown.filter((die) => die === face).length);
    const { dice } = await ok(room.get(`/api/rooms/${room.id}/dice`));
    expect(dice).toMatchObject([{ kind: "d6", rolls: 12 * 7, observed }]);
  });
});
