import { expect, it } from "vitest";
import { csvRowWith } from "../../../shared/core/csv.ts";
import { averageOf, findingsOf, inAWord } from "../../../shared/reports/judgement.ts";

const move = (cost, more = {}) => ({
  seat: 0,
  made: { chance: 0.5 - cost, label: "made" },
  best: { chance: 0.5, label: "best" },
  choice: -cost,
  byHouse: false,
  ...more,
});
const [byHouse, byRival, stop] = [
  move(0.3, { byHouse: true }),
  move(-0.2, { seat: 1 }),
  move(0.4, { made: undefined }),
];
const findings = (steps, hasLeft = false) =>
  findingsOf({ measure: "chance", start: 0.5, choices: -0.45, rival: 0.2, luck: -0.25, result: 0, steps }, 0, hasLeft);

it("charges a pupil for their own moves alone", () => {
  const { judgement, mistakes } = findings([move(0.05), byHouse, byRival, move(0), move(0.1)]);
  expect(judgement).toMatchObject({ cost: expect.closeTo(0.15), luck: -0.25 });
  expect(mistakes.map(({ choice }) => choice)).toEqual([-0.1, -0.05]);
});

it.each([
  ["the house played most of", [move(0.1), byHouse, byHouse], false],
  ["was cut short", [move(0.1), stop], false],
  ["the pupil left", [move(0.1), byHouse], true],
])("does not judge a match that %s, but keeps its mistakes", (_, steps, hasLeft) => {
  expect(findings(steps, hasLeft)).toEqual({ mistakes: [move(0.1)] });
});

it.each([
  ["chance", 0.5, 0.01, -0.4, "Good choices, unlucky"],
  ["chance", 0.5, 0.04, 0.05, "Fair choices"],
  ["chance", 0.5, 0.3, 0.4, "Poor choices, lucky"],
  ["total", 167, 6.6, -6.7, "Good choices, unlucky"],
  ["total", 167, 6.7, 6.6, "Fair choices"],
  ["total", 167, 20.1, 0, "Poor choices"],
])("in %s from %d, a cost of %d with luck of %d is: %s", (measure, start, cost, luck, verdict) => {
  const halves = [2, 0].map((times) => ({ measure, start, cost: cost * times, luck: luck * times }));
  expect(inAWord(averageOf(halves))).toBe(verdict);
});

it("writes a report's decimals as the spreadsheet reads them", () => {
  expect(csvRowWith("comma", [-12.3, 4])).toBe("-12.3,4\r\n");
  expect(csvRowWith("semicolon", [-12.3, 4])).toBe('"-12,3";4\r\n');
});
