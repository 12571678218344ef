import type { Dice } from "../engine/dice.ts";
import { sum, upTo } from "../engine/numbers.ts";
import { LARGEST_DIE } from "../engine/rolls.ts";
import { BadSetup, quoted, wholeNumberIn } from "./bad-setup.ts";

/** A number, or a word such as "heads" or "red". */
export type Face = number | string;

/** A side's chance is its weight divided by the sum of the weights. Two sides may have the same face. */
export type Die = readonly { face: Face; weight: number }[];

const MOST_SIDES = 100;
const LARGEST_FACE = 999;
/** Keeps the ways for five dice to fall below 2^53, so that they are counted exactly. */
const MOST_WEIGHT = 1000;
const WORD = /^\p{L}[\p{L}\p{M}]{0,11}$/u;

export const plainDie = (sides: number): Die => upTo(sides).map((index) => ({ face: index + 1, weight: 1 }));

const COIN: Die = ["heads", "tails"].map((face) => ({ face, weight: 1 }));

const weightOf = (die: Die): number => sum(die.map(({ weight }) => weight));

export const isWeighted = (die: Die): boolean => die.some(({ weight }) => weight !== die[0]?.weight);

/** Heads count 1 and tails 0, so that coins can be added up. Any other word has no number. */
export function numberOn(face: Face): number | undefined {
  if (typeof face === "number") return face;
  return face === "heads" ? 1 : face === "tails" ? 0 : undefined;
}

export const sidesFrom = (text: string): number => wholeNumberIn(text, 2, MOST_SIDES, "A die's number of sides");

function faceFrom(text: string): Face {
  if (WORD.test(text.toLowerCase())) return text.toLowerCase();
  if (/^-?\d+$/.test(text)) return wholeNumberIn(text, -LARGEST_FACE, LARGEST_FACE, "A face");
  throw new BadSetup(`A face must be a whole number, or a word of up to 12 letters${text && `, not ${quoted(text)}`}.`);
}

/** With no `weights`, each is 1. */
export function dieFrom(faces: readonly string[], weights: readonly string[]): Die {
  if (faces.length < 2 || faces.length > MOST_SIDES)
    throw new BadSetup(`A die needs 2 to ${MOST_SIDES} faces, and this one has ${faces.length}.`);
  if (weights.length && weights.length !== faces.length)
    throw new BadSetup(`A die with ${faces.length} faces needs ${faces.length} weights, not ${weights.length}.`);
  const die = faces.map((face, side) => ({
    face: faceFrom(face),
    weight: wholeNumberIn(weights[side] ?? "1", 1, MOST_WEIGHT - 1, "A weight"),
  }));
  if (weightOf(die) > MOST_WEIGHT)
    throw new BadSetup(`A die's weights can add up to ${MOST_WEIGHT} at most, and these make ${weightOf(die)}.`);
  return die;
}

/** Reads "6", "coin", or faces between dots, each with an optional weight: "1.2.3.4.5.6:3". */
export function readDie(text: string): Die {
  if (text.toLowerCase() === "coin") return COIN;
  if (!text.includes(".")) return plainDie(sidesFrom(text));
  const sides = text.split(".").map((side) => side.split(/:(.*)/s));
  return dieFrom(
    sides.map(([face = ""]) => face),
    sides.map(([, weight = "1"]) => weight),
  );
}

export function writeDie(die: Die): string {
  if (die.every(({ face, weight }, side) => face === side + 1 && weight === 1)) return String(die.length);
  const text = die.map(({ face, weight }) => (weight === 1 ? face : `${face}:${weight}`)).join(".");
  return text === "heads.tails" ? "coin" : text;
}

/** It divides 256, so the hall's dice skip no byte. */
const ROWS = 64;

/** Makes a function that rolls this die with the hall's dice, and gives the index of the side that came up. */
export function rollerOf(die: Die): (dice: Dice) => number {
  const sides = die.flatMap(({ weight }, side) => Array<number>(weight).fill(side));
  const { length } = sides;
  if (length <= LARGEST_DIE) return (dice) => sides[dice.roll(length).value - 1] as number;
  // The hall's dice have 100 sides at most, so two of them pick a row and a column. An empty cell is rolled again.
  const width = Math.ceil(length / ROWS);
  return (dice) => {
    for (;;) {
      const first = (dice.roll(ROWS).value - 1) * width;
      // Most rows hold a single side, and so need no second roll.
      const isAlike = sides[first] === sides[first + width - 1];
      const side = sides[isAlike ? first : first + dice.roll(width).value - 1];
      if (side !== undefined) return side;
    }
  };
}
