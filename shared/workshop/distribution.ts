import { sum } from "../engine/numbers.ts";
import { BadSetup, quoted } from "./bad-setup.ts";
import { type Die, type Face, numberOn, writeDie } from "./die.ts";

export const MOST_DICE = 5;
export const COUNTS = ["face", "total", "difference", "highest"] as const;
/** The difference is the highest die less the lowest. With "face", each die of a roll is counted. */
export type Count = (typeof COUNTS)[number];

/** Some dice, and what to count when they are rolled. */
export interface Trial {
  dice: readonly Die[];
  count: Count;
}

/** Each possible result, and in how many of `allWays` equally likely ways it happens. */
export interface Distribution {
  results: Face[];
  ways: number[];
  allWays: number;
}

/** Enough for the total of five dice of 100 sides. */
const MOST_RESULTS = 500;

type Ways<Result = number> = Map<Result, number>;

function add<Result>(ways: Ways<Result>, result: Result, more: number): void {
  if (more) ways.set(result, (ways.get(result) ?? 0) + more);
}

function waysOfFaces(dice: readonly Die[]): Ways<Face> {
  // The test of fit needs every count to come from the same distribution.
  if (new Set(dice.map(writeDie)).size > 1) throw new BadSetup("To count faces, the dice must all be alike.");
  const ways: Ways<Face> = new Map();
  for (const { face, weight } of dice[0] ?? []) add(ways, face, weight);
  return ways;
}

function waysOfNumbers(die: Die, count: Count): Ways {
  const ways: Ways = new Map();
  for (const { face, weight } of die) {
    const number = numberOn(face);
    if (number === undefined)
      throw new BadSetup(`The ${count} needs faces that are numbers, and ${quoted(String(face))} is a word.`);
    add(ways, number, weight);
  }
  return ways;
}

function combined(dice: Ways[], combine: (one: number, other: number) => number): Ways {
  return dice.reduce((before, die) => {
    const after: Ways = new Map();
    for (const [result, ways] of before)
      for (const [face, weight] of die) add(after, combine(result, face), ways * weight);
    return after;
  });
}

/** Counts the ways for each pair of a lowest and a highest face, by inclusion and exclusion. */
function waysOfDifferences(dice: Ways[]): Ways {
  if (dice.length < 2) throw new BadSetup("A difference needs at least two dice.");
  const faces = [...new Set(dice.flatMap((die) => [...die.keys()]))].sort((one, other) => one - other);
  const weightsBelow = dice.map((die) => {
    const below = [0];
    for (const face of faces) below.push((below.at(-1) as number) + (die.get(face) ?? 0));
    return below;
  });
  const within = (low: number, high: number): number =>
    low > high ? 0 : weightsBelow.reduce((all, below) => all * ((below[high + 1] ?? 0) - (below[low] ?? 0)), 1);
  const ways: Ways = new Map();
  faces.forEach((lowest, low) => {
    for (let high = low; high < faces.length; high++) {
      const withBoth = within(low, high) - within(low + 1, high) - within(low, high - 1) + within(low + 1, high - 1);
      add(ways, (faces[high] as number) - lowest, withBoth);
    }
  });
  return ways;
}

function waysOf({ dice, count }: Trial): Ways<Face> {
  if (count === "face") return waysOfFaces(dice);
  const numbered = dice.map((die) => waysOfNumbers(die, count));
  if (count === "difference") return waysOfDifferences(numbered);
  return combined(numbered, count === "total" ? (one, other) => one + other : Math.max);
}

/** The exact distribution, with numbers in order and words as they were given. Throws if the trial makes no sense. */
export function distributionOf(trial: Trial): Distribution {
  const { length } = trial.dice;
  if (length < 1 || length > MOST_DICE) throw new BadSetup(`Choose 1 to ${MOST_DICE} dice, not ${length}.`);
  const found = waysOf(trial);
  if (found.size < 2) throw new BadSetup(`With these dice the ${trial.count} is always the same.`);
  if (found.size > MOST_RESULTS)
    throw new BadSetup(`These dice have ${found.size} different results, and a chart can show ${MOST_RESULTS}.`);
  const results = [...found.keys()];
  if (results.every((result) => typeof result === "number")) results.sort((one, other) => one - other);
  const ways = results.map((result) => found.get(result) as number);
  return { results, ways, allWays: sum(ways) };
}

/** The results that share the greatest chance. */
export function likeliestOf({ results, ways }: Distribution): Face[] {
  const most = Math.max(...ways);
  return results.filter((_, index) => ways[index] === most);
}
