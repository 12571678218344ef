import { percent } from "../engine/percent.ts";
import type { Choice } from "./consult.ts";

/** How to word what a move is worth. */
export interface Measure {
  /** A worth as a short figure. Moves with the same figure count as equally good. */
  figure(worth: number): string;
  /** What follows a figure, as in "62.3% to win". */
  meaning: string;
  /** The start of a sentence that tells a player of a figure. */
  outlook(figure: string): string;
}

/** A measure that a review can also follow through a match. */
export interface ReviewMeasure extends Measure {
  subject: string;
  /** A difference between two worths, with its unit. */
  amount(difference: number): string;
  /** What someone gave up by not playing on. */
  loss(worth: number): string;
  /** How many of the shown unit make a worth of 1, and that unit's sign in a table. */
  scale: number;
  sign: string;
  headings: { start: string; column: string; result(result: number): string };
  /** The levels that a chart of these worths marks, from its bottom to its top. */
  levels(worths: readonly number[]): number[];
}

/** A chance as a percentage. Only a certainty is shown as 0% or 100%. */
export function chanceInPercent(chance: number): string {
  return chance < 1e-12 || chance > 1 - 1e-12 ? `${Math.round(chance) * 100}%` : percent(chance);
}

const CHANCE: ReviewMeasure = {
  figure: chanceInPercent,
  amount: chanceInPercent,
  meaning: "to win",
  outlook: (figure) => `Your chance of winning is ${figure}`,
  subject: "chance of winning",
  loss: (chance) => `a chance of ${chanceInPercent(chance)}`,
  scale: 100,
  sign: "%",
  headings: { start: "Chance at the start", column: "Chance", result: (won) => (won ? "Won" : "Lost") },
  levels: () => [0, 0.5, 1],
};

const TOTAL: ReviewMeasure = {
  figure: (points) => points.toFixed(1),
  amount: (points) => (points < 0.05 ? "under 0.1 points" : `${points.toFixed(1)} points`),
  meaning: "expected in all",
  outlook: (figure) => `You can expect a final total of ${figure}`,
  subject: "expected final total",
  loss: (points) => `${points.toFixed(1)} expected points`,
  scale: 1,
  sign: "",
  headings: { start: "Average with best play", column: "Expected", result: () => "Score" },
  levels(totals) {
    const bottom = Math.floor(Math.min(...totals) / 10) * 10;
    const half = Math.max(1, Math.ceil((Math.max(...totals) - bottom) / 20)) * 10;
    return [bottom, bottom + half, bottom + 2 * half];
  },
};

/** For a solver that does not say what a seat has already scored. */
const POINTS_TO_COME: Measure = {
  figure: TOTAL.figure,
  meaning: "more points expected",
  outlook: (figure) => `You can expect ${figure} more points`,
};

export const MEASURES = { chance: CHANCE, total: TOTAL, "to-come": POINTS_TO_COME };

export function measureOf(choice: Choice): keyof typeof MEASURES {
  if (!("points" in choice)) return "chance";
  return choice.scored === undefined ? "to-come" : "total";
}
