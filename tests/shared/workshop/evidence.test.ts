import { describe, expect, it } from "vitest";
import { Dice } from "../../../shared/engine/dice.ts";
import { sum, upTo } from "../../../shared/engine/numbers.ts";
import { distributionOf } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { chanceLoaded, drawMystery } from "../../../shared/workshop/mystery.ts";
import { Run } from "../../../shared/workshop/run.ts";
import { seedNumbered, trialOf } from "./support.ts";

const isAlarm = ({ test, verdict }) => !!test && !verdict.startsWith("Ordinary");

describe("the verdict", () => {
  const REPEATS = 4000;

  function alarmRate(rolled, rolls, claimed) {
    const run = new Run(rolled, seedNumbered(rolls));
    const distribution = distributionOf(claimed);
    const alarms = upTo(REPEATS).filter(() => {
      run.observed.fill(0);
      run.roll(rolls);
      return isAlarm(fitOf(run.observed, distribution));
    });
    return alarms.length / REPEATS;
  }

  // Three standard errors of the rate are 0.01. Whole counts make the test a little cautious with few rolls.
  it.each([
    ["6", "face", 30],
    ["6", "face", 120],
    ["6,6,6", "face", 20],
    ["6,6", "total", 25],
    ["6,6", "total", 200],
    ["6,6,6,6,6", "total", 100],
    ["6,6,6,6,6", "highest", 60],
    ["6,6", "difference", 40],
    ["1.2.3.4.5.6:3", "face", 50],
    ["1:500.2:300.3:190.4:9.5", "face", 100],
  ])("doubts honest dice 5 times in 100: %s, by %s, after %i rolls", (dice, count, rolls) => {
    const rate = alarmRate(trialOf(dice, count), rolls, trialOf(dice, count));
    expect(rate).toBeGreaterThan(0.03);
    expect(rate).toBeLessThan(0.06);
  });

  it.each([
    ["coin", 1 / 2],
    ["heads.tails:9", 1 / 10],
  ])("never doubts %s more than 5 times in 100, after any number of throws", (die, chance) => {
    const distribution = distributionOf(trialOf(die, "face"));
    let chances = [1];
    const rates = upTo(150).map(() => {
      chances = [...chances, 0].map((each, heads) => each * (1 - chance) + (chances[heads - 1] ?? 0) * chance);
      const throws = chances.length - 1;
      return sum(chances.filter((_, heads) => isAlarm(fitOf([heads, throws - heads], distribution))));
    });
    expect(Math.max(...rates)).toBeLessThanOrEqual(0.05);
    expect(Math.max(...rates)).toBeGreaterThan(0.045);
  });

  it("finds a loaded die", () => {
    expect(alarmRate(trialOf("1.2.3.4.5.6:3", "face"), 120, trialOf("6", "face"))).toBeGreaterThan(0.95);
  });

  it("gives known answers", () => {
    const [coin, die, pair] = [trialOf("coin", "face"), trialOf("6", "face"), trialOf("6,6", "total")].map(
      distributionOf,
    );
    expect(fitOf([9, 1], coin).test.p).toBeCloseTo(22 / 1024, 12);
    expect(fitOf([5, 8, 9, 8, 10, 20], die).test).toMatchObject({ statistic: expect.closeTo(13.4), degrees: 5 });
    expect(fitOf([29, 0, 0, 0, 0, 0], die).verdict).toBe("Too few to judge. The test needs 30 rolls, and has 29.");
    expect(fitOf([], pair).test).toBeNull();
    expect(fitOf(pair.ways, pair)).toMatchObject({ isPooled: true, test: { p: 1 } });
  });
});

describe("the mystery die", () => {
  const mystery = { sides: 6, load: "medium" };

  it("weighs the evidence by Bayes' rule", () => {
    expect(chanceLoaded(mystery, [0, 0, 0, 0, 0, 0])).toBe(0.5);
    // Two sixes have a chance of 1/36 on a fair die, and of (4 + 5 × 1) / (6 × 49) on a loaded one.
    expect(chanceLoaded(mystery, [0, 0, 0, 0, 0, 2])).toBeCloseTo(9 / 294 / (9 / 294 + 1 / 36), 12);
    expect(chanceLoaded(mystery, [1e6, 1e6, 1e6, 1e6, 1e6, 2e6])).toBe(1);
  });

  it("is honest with someone who looks after every roll, and stops once sure", () => {
    const dice = new Dice(seedNumbered(0));
    const answers = upTo(2000).map((number) => {
      const { die, heavyFace } = drawMystery(mystery, dice);
      const run = new Run({ dice: [die], count: "face" }, seedNumbered(number + 1));
      let chance = 0.5;
      while (chance > 0.1 && chance < 0.9) {
        run.roll();
        chance = chanceLoaded(mystery, run.observed);
      }
      return { heavyFace, claimed: Math.max(chance, 1 - chance), isRight: chance > 0.5 === !!heavyFace };
    });
    const meanOf = (figure) => sum(answers.map(figure)) / answers.length;
    expect(Math.abs(meanOf(({ claimed, isRight }) => claimed - isRight))).toBeLessThan(0.02);
    expect(Math.abs(meanOf(({ heavyFace }) => !heavyFace) - 0.5)).toBeLessThan(0.035);
    expect(new Set(answers.map(({ heavyFace }) => heavyFace))).toEqual(new Set([undefined, 1, 2, 3, 4, 5, 6]));
  });
});
