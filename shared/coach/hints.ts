import { type Choice, worthOf } from "./consult.ts";
import { MEASURES, measureOf } from "./measures.ts";
import type { ReviewStep } from "./review.ts";

// Moves are compared by the figures that the player sees, so that no star or reproach rests on a hidden digit.

export const figureOf = (choice: Choice): string => MEASURES[measureOf(choice)].figure(worthOf(choice));

const bestFirst = (choices: readonly Choice[]): Choice[] =>
  choices.toSorted((one, other) => worthOf(other) - worthOf(one));
const looksSame = (one: Choice, other: Choice): boolean => figureOf(one) === figureOf(other);

/** Each move's figure, best first. All with the best figure are marked, unless none is worth anything. */
export function hintsFrom(
  choices: readonly Choice[],
): { move: unknown; text: string; meaning: string; best: boolean }[] {
  return bestFirst(choices).map((choice, _, [best]) => {
    const { figure, meaning } = MEASURES[measureOf(choice)];
    const text = figureOf(choice);
    return { move: choice.move, text, meaning, best: text !== figure(0) && looksSame(choice, best as Choice) };
  });
}

/** Says which move is best. Moves that read the same, such as keeping either of two sixes, are one choice. */
export function summaryOf(choices: readonly Choice[]): string {
  const best = bestFirst(choices)[0] as Choice;
  const outlook = MEASURES[measureOf(best)].outlook(figureOf(best));
  if (choices.length === 1) return `${outlook}.`;
  const asGood = choices.filter((each) => looksSame(each, best));
  if (asGood.length === choices.length) return `${outlook}, whichever you choose.`;
  const isAlone = asGood.every(({ label }) => label === best.label);
  return `${outlook} with ${isAlone ? "the best move," : "a best move, such as"} ${best.label}.`;
}

/** A seat's choices that the hints would not have marked, the costliest first. */
export function costlyChoices(steps: readonly ReviewStep[], seat: number): ReviewStep[] {
  return steps
    .filter((step) => step.seat === seat && step.choice < 0)
    .filter(({ made, best }) => !made || !best || !looksSame(made, best))
    .sort((one, other) => one.choice - other.choice);
}
