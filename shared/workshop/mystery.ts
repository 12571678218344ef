import type { Dice } from "../engine/dice.ts";
import { sum } from "../engine/numbers.ts";
import { type Die, plainDie } from "./die.ts";

/** The weight of a loaded die's heavy face, and of each other one. */
export const LOADS = {
  heavy: { heavy: 3, other: 1 },
  medium: { heavy: 2, other: 1 },
  slight: { heavy: 5, other: 4 },
};
export type Load = keyof typeof LOADS;

export const MOST_MYSTERY_SIDES = 20;

/** What everyone may know of a mystery die. */
export interface Mystery {
  sides: number;
  load: Load;
}

function loadedDie({ sides, load }: Mystery, heavyFace: number): Die {
  return plainDie(sides).map(({ face }) => ({ face, weight: LOADS[load][face === heavyFace ? "heavy" : "other"] }));
}

/** Half of all mystery dice are fair, and have no heavy face. The rest favour any one face. */
export function drawMystery(mystery: Mystery, dice: Dice): { die: Die; heavyFace?: number } {
  if (dice.roll(2).value === 1) return { die: plainDie(mystery.sides) };
  const heavyFace = dice.roll(mystery.sides).value;
  return { die: loadedDie(mystery, heavyFace), heavyFace };
}

/** The chance of a loaded die's heavy face. */
export function heavyChance({ sides, load }: Mystery): number {
  const { heavy, other } = LOADS[load];
  return heavy / (heavy + other * (sides - 1));
}

/**
 * The chance that a mystery die is loaded, given its counts, by Bayes' rule. Unlike a p-value, it stays true for someone
 * who looks after every roll and stops when they like.
 */
export function chanceLoaded(mystery: Mystery, observed: readonly number[]): number {
  const { sides } = mystery;
  const heavy = heavyChance(mystery);
  const [perHeavy, perOther] = [Math.log(heavy * sides), Math.log(((1 - heavy) / (sides - 1)) * sides)];
  const rolls = sum(observed);
  const odds = sum(observed.map((seen) => Math.exp(seen * perHeavy + (rolls - seen) * perOther))) / sides;
  return 1 - 1 / (1 + odds);
}

/** How well the rolls backed an answer that had this chance of being right. */
export function strengthOf(chanceRight: number): string {
  if (chanceRight >= 0.99) return "The evidence for your answer was very strong.";
  if (chanceRight >= 0.95) return "The evidence for your answer was strong.";
  if (chanceRight >= 0.75) return "The evidence leant your way, but it was not strong.";
  if (chanceRight > 0.25) return "The evidence was weak: your answer was little more than a guess.";
  return "The evidence pointed the other way.";
}
