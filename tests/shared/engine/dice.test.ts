import { createHash, createHmac } from "node:crypto";
import { describe, expect, it } from "vitest";
import { commitmentOf, Dice } from "../../../shared/engine/dice.ts";
import { pick, rollBetween, upTo } from "../../../shared/engine/index.ts";
import { shown, throwDice } from "../../../shared/engine/throw.ts";

const ZEROS = "00".repeat(32);
const SEED = "c0ffee42".repeat(8);

const values = (dice, count, sides) => upTo(count).map(() => dice.roll(sides).value);

/** The rule again on Node's own HMAC, as someone else's checker would write it. */
function* bytesOf(seed) {
  for (let block = 0; ; block++) yield* createHmac("sha256", Buffer.from(seed, "hex")).update(`${block}`).digest();
}

describe("dice", () => {
  it("give the known answers for the seed of zeros", () => {
    expect(values(new Dice(ZEROS), 10, 6)).toEqual([4, 2, 1, 4, 5, 2, 1, 6, 3, 1]);
    expect(values(new Dice(ZEROS), 5, 100)).toEqual([54, 22, 96, 26, 51]);
  });

  it("agree with a separate implementation on every size of die, skipped bytes included", () => {
    const dice = new Dice(SEED);
    const bytes = bytesOf(SEED);
    const sizes = upTo(99 * 30).map((index) => 2 + (index % 99));
    const expected = sizes.map((sides) => {
      let byte = bytes.next().value;
      while (byte >= 256 - (256 % sides)) byte = bytes.next().value;
      return { sides, value: (byte % sides) + 1 };
    });
    expect(sizes.map((sides) => dice.roll(sides))).toEqual(expected);
    expect(dice.position).toBeGreaterThan(sizes.length);
  });

  it("go on from a saved position, whatever other seed was rolled between", () => {
    const whole = values(new Dice(SEED), 100, 6);
    let position = 0;
    const pieces = upTo(100).map(() => {
      new Dice(ZEROS, position).roll(6);
      const dice = new Dice(SEED, position);
      const { value } = dice.roll(6);
      position = dice.position;
      return value;
    });
    expect(pieces).toEqual(whole);
  });

  it.each([1, 0, -4, 101, 2.5, Number.NaN, Number.POSITIVE_INFINITY])("have six sides when asked for %d", (sides) => {
    expect(new Dice(ZEROS).roll(sides)).toEqual({ sides: 6, value: 4 });
  });

  it("commit to the seed's bytes, not to its hex", () => {
    expect(commitmentOf(SEED)).toBe(createHash("sha256").update(Buffer.from(SEED, "hex")).digest("hex"));
  });
});

describe("what is made of a roll", () => {
  const highest = { roll: (sides) => sides };
  const lowest = { roll: () => 1 };

  it("picks from 1 in the order listed, and covers a range from end to end", () => {
    expect([pick(lowest, ["a", "b", "c"]), pick(highest, ["a", "b", "c"])]).toEqual(["a", "c"]);
    expect([rollBetween(lowest, [5, 9]), rollBetween(highest, [5, 9])]).toEqual([5, 9]);
  });

  it.each([
    [0, "⚀ ⚁ ⚂ ⚃ ⚄ ⚅"],
    [2, "⚂ ⚃ ⚄ ⚅ ⚀ ⚁"],
    [5, "⚅ ⚀ ⚁ ⚂ ⚃ ⚄"],
  ])("adds strength %d to the rolls 1 to 6, wrapping past six", (strength, faces) => {
    let roll = 0;
    expect(shown(throwDice({ roll: () => ++roll }, 6, { strength }))).toBe(faces);
  });
});
