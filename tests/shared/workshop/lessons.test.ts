// Works out every figure in docs/lessons.md, and looks for it in the lesson's answers.

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LEAST_EXPECTED } from "../../../shared/dice-lab/chi-squared.ts";
import { Dice } from "../../../shared/engine/dice.ts";
import { sum, upTo } from "../../../shared/engine/numbers.ts";
import { percent } from "../../../shared/engine/percent.ts";
import { listed } from "../../../shared/engine/words.ts";
import yachtSolver from "../../../shared/games/yacht.solver.ts";
import { BOXES, pointsIn } from "../../../shared/games/yacht-boxes.ts";
import { distributionOf } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { chanceLoaded, drawMystery, heavyChance } from "../../../shared/workshop/mystery.ts";
import { READY } from "../../../shared/workshop/ready.ts";
import { Run } from "../../../shared/workshop/run.ts";
import { chancesOf, seedNumbered, trialOf } from "./support.ts";

const lessons = readFileSync("docs/lessons.md", "utf8").replace(/\s+/g, " ").split(" ## ").slice(1);
const FACES = [1, 2, 3, 4, 5, 6];
const DIE = trialOf("6", "face");

const factorial = (number) => (number ? number * factorial(number - 1) : 1);
const meanOf = (numbers) => sum(numbers) / numbers.length;
const nearest = (step, number) => Math.round(number / step) * step;

function expectAnswers(lesson, phrases) {
  const [, answers] = lessons[lesson - 1].split("**Answers.**");
  for (const phrase of phrases) expect(answers).toContain(phrase);
}

function countsOf(trial, rolls, seed) {
  const run = new Run(trial, seedNumbered(seed));
  run.roll(rolls);
  return run.observed;
}

/** How often a fair die's verdict is anything but "Ordinary". */
const doubtedAfter = (rolls) =>
  meanOf(upTo(5000).map((seed) => !fitOf(countsOf(DIE, rolls, seed), distributionOf(DIE)).verdict.startsWith("Ord")));

/** The exact chance that no face comes up more than `most` times. */
function chanceOfAtMost(most, rolls) {
  const spread = (faces, left) =>
    faces ? sum(upTo(Math.min(most, left) + 1).map((seen) => known(faces - 1, left - seen) / factorial(seen))) : +!left;
  const cache = {};
  const known = (faces, left) => (cache[`${faces} ${left}`] ??= spread(faces, left));
  return (spread(6, rolls) * factorial(rolls)) / 6 ** rolls;
}

it("has six lessons, each of 40 minutes and under 250 words", () => {
  expect(lessons).toHaveLength(6);
  for (const lesson of lessons) {
    expect(lesson.split(" ").length, lesson.slice(0, 30)).toBeLessThan(250);
    const spans = [...lesson.matchAll(/(\d+)–(\d+)\.\*\*/g)];
    expect([...spans.map(([, from]) => from), "40"]).toEqual(["0", ...spans.map(([, , to]) => to)]);
  }
});

it("names each experiment as the workshop does", () => {
  const named = [...lessons.join(" ").matchAll(/\*\*([^*]+)\*\* \(`#\/workshop\/(\w+)\?(.*?)`\)/g)];
  expect(named).toHaveLength(lessons.join(" ").split("#/workshop").length - 1);
  for (const [, name, kind, query] of named) expect(READY[kind][name], name).toBe(query);
});

it("answers the lesson on fair dice", () => {
  const spreadOfSixes = (rolls) => Math.round(Math.sqrt(rolls * (1 / 6) * (5 / 6)));
  expectAnswers(1, [
    `about once in ${Math.round(1 / chanceOfAtMost(2, 12))} tries`,
    `needs ${6 * LEAST_EXPECTED} rolls`,
    `one class in ${nearest(5, 1 / doubtedAfter(600))} is doubted`,
    `by ${spreadOfSixes(100)} in 100 rolls, and by ${spreadOfSixes(10_000)} in 10,000`,
  ]);
});

it("answers the lesson on two dice", () => {
  const totals = distributionOf(trialOf("6,6", "total"));
  const waysTo = (total) => totals.ways[totals.results.indexOf(total)];
  const { ways, allWays } = distributionOf(trialOf("6,6", "difference"));
  const odd = sum(ways.filter((_, difference) => difference % 2));
  expect(odd * 2).toBe(allWays);
  expectAnswers(2, [
    `Of the ${totals.allWays} pairs, ${waysTo(7)} make seven, and only ${waysTo(12)} makes twelve`,
    `in ${listed(ways.map(String))} ways`,
    `${sum(ways.slice(0, 3))} times in ${allWays}`,
    `${odd} ways each`,
  ]);
});

it("answers the lesson on the mystery die", () => {
  function rightInHundred(load, rolls) {
    const mystery = { sides: 6, load };
    const dice = new Dice(seedNumbered(0));
    const chancesRight = upTo(5000).map((number) => {
      const { die } = drawMystery(mystery, dice);
      const loaded = chanceLoaded(mystery, countsOf({ dice: [die], count: "face" }, rolls, number + 1));
      return Math.max(loaded, 1 - loaded);
    });
    return nearest(5, 100 * meanOf(chancesRight));
  }
  expectAnswers(3, [
    `${percent(heavyChance({ sides: 6, load: "medium" }))} of the time, against a fair ${percent(1 / 6)}`,
    `about ${rightInHundred("medium", 10)} times in 100 after 10 rolls, and about ${rightInHundred("medium", 100)} after 100`,
    `near ${rightInHundred("slight", 100)} after 100 rolls`,
  ]);
});

it("answers the lesson on real dice", () => {
  const doubted = doubtedAfter(60);
  expect(Math.round(4 * (1 - (1 - doubted) ** 28))).toBe(3);
  expectAnswers(4, [
    `Expect ${fitOf([60], distributionOf(DIE)).expected[0]} of each`,
    `About ${Math.round(100 * (1 - chanceOfAtMost(14, 60)))}% of fair dice`,
    `one fair die in ${nearest(10, 1 / doubted)}, so three times in four it doubts one of a class's 28`,
  ]);
});

it("answers the lesson on Pig", () => {
  const gainWith = (inHand) => meanOf(FACES.map((face) => (face === 1 ? -inHand : face)));
  const against = (other) => percent(chancesOf({ strategies: [20, other], goal: 100 }).overall);
  expectAnswers(5, [
    `add up to ${sum(FACES.slice(1))}`,
    `or ${gainWith(10).toFixed(2)}. At ${upTo(100).find((inHand) => gainWith(inHand) === 0)} it gains nothing`,
    `${against(10)} against 10, but only ${against(25)} against 25`,
    `${100 / 25} turns of 25 reach the goal. Holding at 20 wins ${against("best")} against best play`,
  ]);
});

it("answers the lesson on Yacht", () => {
  const worthWith = (more) => meanOf(FACES.map((face) => (more ? Math.max(face, worthWith(more - 1)) : face)));
  const leastKept = (more) => FACES.find((face) => face > worthWith(more - 1));
  const adviceOn = (view) => yachtSolver.solve({ seat: 0, rolls: 0, dice: [], kept: [], cards: [{}], ...view });
  const onlyChoice = Object.fromEntries(BOXES.filter((box) => box !== "choice").map((box) => [box, 0]));
  const dice = [2, 2, 2, 6, 6];
  const after = (move) =>
    adviceOn({ rolls: 1, dice })
      .find((advice) => JSON.stringify(advice.move) === JSON.stringify(move))
      .points.toFixed(2);
  expectAnswers(6, [
    `is worth ${worthWith(0)}. With one more roll, keep a ${leastKept(1)} or better, for ${worthWith(1)}`,
    `keep only a ${leastKept(2)} or 6 at first, for ${worthWith(2).toFixed(2)}`,
    `Choice is worth ${adviceOn({ cards: [onlyChoice] })[0].points.toFixed(2)}`,
    `${after({ keep: [3, 4] })} if you keep the sixes, ${after({ keep: [0, 1, 2] })} with the twos`,
    `${after({ box: "full-house" })} with the full house: its ${pointsIn("full-house", dice)} points`,
    `Best play averages ${adviceOn({})[0].points.toFixed(2)}`,
  ]);
});
