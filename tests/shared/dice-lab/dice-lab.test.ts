import { expect, it } from "vitest";
import { chanceOfAtLeast, chiSquared, verdictOf } from "../../../shared/dice-lab/chi-squared.ts";
import { findingsOf } from "../../../shared/dice-lab/findings.ts";
import { stagesOf, withRolls } from "../../../shared/dice-lab/roll-counts.ts";
import { sum, upTo } from "../../../shared/engine/numbers.ts";

const casts = (sides, count) => upTo(count).map((index) => ({ sides, face: (index % sides) + 1 }));

// The standard table of upper critical values, at 0.10, 0.05, 0.01 and 0.001.
it.each([
  [1, 2.706, 3.841, 6.635, 10.828],
  [2, 4.605, 5.991, 9.21, 13.816],
  [5, 9.236, 11.07, 15.086, 20.515],
  [10, 15.987, 18.307, 23.209, 29.588],
  [19, 27.204, 30.144, 36.191, 43.82],
  [99, 117.407, 123.225, 134.642, 148.23],
])("agrees with the published table at %i degrees of freedom", (degrees, ...critical) => {
  for (const [index, p] of [0.1, 0.05, 0.01, 0.001].entries())
    expect(chanceOfAtLeast(critical[index], degrees) / p).toBeCloseTo(1, 2);
});

it("judges a die, however even or loaded", () => {
  const test = (observed) => chiSquared(observed, Array(6).fill(sum(observed) / 6));
  expect(test([5, 8, 9, 8, 10, 20])).toEqual({
    statistic: expect.closeTo(13.4),
    degrees: 5,
    p: expect.closeTo(0.0199, 4),
  });
  expect(verdictOf(test([5, 8, 9, 8, 10, 20]))).toMatch(/^A little unusual.*about 2 times in 100/);
  expect(verdictOf(test([5, 5, 5, 5, 5, 5]))).toMatch(/^Ordinary/);
  expect(verdictOf({ p: 0.004 })).toMatch(/^Unusual.*about once in 300\./);
  expect(verdictOf(test([0, 0, 0, 0, 0, 60_000]))).toMatch(/^Unusual.*less than once in 1,000/);
});

it("withholds the verdict until every face is expected five times", () => {
  const finding = (count) => findingsOf([withRolls({}, casts(6, count))])[0];
  expect(finding(29)).toMatchObject({ test: null, verdict: "Too few to judge. The test needs 30 rolls, and has 29." });
  expect(finding(30).test).toEqual({ statistic: 0, degrees: 5, p: 1 });
});

it("keeps counts small, and alike however they were split into matches", () => {
  const all = [...casts(6, 12_000), ...casts(20, 500), ...casts(100, 500)];
  const whole = withRolls({}, all, { snapshots: true });
  const parts = upTo(13).map((part) => all.slice(part * 1000, (part + 1) * 1000));
  expect(parts.reduce((counts, part) => withRolls(counts, part, { snapshots: true }), {})).toEqual(whole);
  expect(stagesOf(whole, "d6").map(sum)).toEqual([3, 10, 30, 100, 300, 1000, 3000, 10_000, 12_000]);
  expect(JSON.stringify(whole).length).toBeLessThan(360);
  expect(withRolls({}, [{ sides: 6, face: 0 }])).toEqual({});
});

it("shows the settling of 500 members in a few steps", () => {
  const [{ settling, observed }] = findingsOf(Array(500).fill(withRolls({}, casts(6, 6))));
  expect(settling.length).toBeLessThan(25);
  expect(observed).toEqual(Array(6).fill(500));
});
