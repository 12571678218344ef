import fc from "fast-check";
import { expect, it } from "vitest";
import { Dice } from "../../../shared/engine/dice.ts";
import { upTo } from "../../../shared/engine/numbers.ts";
import { distributionOf } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { Run, rowsOf } from "../../../shared/workshop/run.ts";
import { seedNumbered, trialOf } from "./support.ts";

const TWO_DICE = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

it.each([
  ["6,6", "total", 2, TWO_DICE],
  // Sicherman's dice have the totals of the usual pair.
  ["1.2.2.3.3.4,1.3.4.5.6.8", "total", 2, TWO_DICE],
  ["6,6,6", "total", 3, [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]],
  ["6,6", "difference", 0, [6, 10, 8, 6, 4, 2]],
  ["6,6,6", "highest", 1, [1, 7, 19, 37, 61, 91]],
  ["coin,coin,coin,coin,coin", "total", 0, [1, 5, 10, 10, 5, 1]],
  ["heads:3.tails,heads:3.tails", "total", 0, [1, 6, 9]],
  ["3.1.2:4.1", "face", 1, [2, 4, 1]],
])("knows the ways of %s, by %s", (dice, count, lowest, ways) => {
  expect(distributionOf(trialOf(dice, count))).toMatchObject({ results: ways.map((_, index) => lowest + index), ways });
});

it("counts the largest trials exactly", () => {
  const heavy = Array(5).fill("1.2:999").join();
  expect(distributionOf(trialOf(heavy, "difference")).ways).toEqual([999 ** 5 + 1, 1e15 - 999 ** 5 - 1]);
  const { results, allWays } = distributionOf(trialOf("100,100,100,100,100", "total"));
  expect([results.length, allWays]).toEqual([496, 1e10]);
});

it("agrees with a list of every way that the dice can fall", () => {
  const side = fc.record({ face: fc.integer({ min: -4, max: 9 }), weight: fc.integer({ min: 1, max: 5 }) });
  const die = fc.array(side, { minLength: 2, maxLength: 4 });
  const measures = {
    total: (faces) => faces.reduce((one, other) => one + other),
    highest: (faces) => Math.max(...faces),
    difference: (faces) => Math.max(...faces) - Math.min(...faces),
  };
  const agrees = fc.property(
    fc.array(die, { minLength: 2, maxLength: 5 }),
    fc.constantFrom(...Object.keys(measures)),
    (dice, count) => {
      const falls = dice.reduce(
        (before, each) => before.flatMap((sides) => each.map((last) => [...sides, last])),
        [[]],
      );
      const listed = new Map();
      for (const sides of falls) {
        const result = measures[count](sides.map(({ face }) => face));
        listed.set(result, (listed.get(result) ?? 0) + sides.reduce((ways, { weight }) => ways * weight, 1));
      }
      fc.pre(listed.size > 1);
      const { results, ways } = distributionOf({ dice, count });
      expect(new Map(results.map((result, index) => [result, ways[index]]))).toEqual(listed);
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});

it("rolls the hall's own dice, and gives the same rolls again for a file", () => {
  const run = new Run(trialOf("6,20", "difference"), seedNumbered(1));
  run.roll(3);
  run.roll(47);
  const dice = new Dice(seedNumbered(1));
  const rolls = upTo(50).map(() => [dice.roll(6).value, dice.roll(20).value]);
  const rows = rolls.map(([one, other], index) => [index + 1, one, other, Math.abs(one - other)]);
  expect([...rowsOf(run)]).toEqual([["roll", "die 1", "die 2", "difference"], ...rows]);
  expect(run.observed).toEqual(
    run.distribution.results.map((result) => rows.filter((row) => row[3] === result).length),
  );
});

it.each([
  ["1:333.2:400.3:7", "face"],
  ["1:100.2", "face"],
  ["1:998.2.3", "face"],
  ["coin,coin,coin", "face"],
  ["-2.0:3.5,8,coin", "total"],
  ["4,6,8", "highest"],
])("rolls %s, by %s, as its distribution says", (dice, count) => {
  const run = new Run(trialOf(dice, count), seedNumbered(2));
  run.roll(100_000);
  expect(fitOf(run.observed, run.distribution).test.p).toBeGreaterThan(0.001);
});
