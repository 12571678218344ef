import { counted, listed } from "../engine/words.ts";
import { type Die, isWeighted, writeDie } from "./die.ts";
import type { Count, Trial } from "./distribution.ts";
import type { Strategy } from "./link.ts";

const NUMBERS = ["one", "two", "three", "four", "five"];

function diceInWords(die: Die, count: number): string {
  const [many, text] = [NUMBERS[count - 1], writeDie(die)];
  const noun = count === 1 ? "die" : "dice";
  if (text === "coin") return `${many} ${count === 1 ? "coin" : "coins"}`;
  if (text === String(die.length)) return `${many} ${die.length}-sided ${noun}`;
  const weights = isWeighted(die) ? ` and weights ${die.map(({ weight }) => weight).join(", ")}` : "";
  return `${many} ${noun} with faces ${die.map(({ face }) => face).join(", ")}${weights}`;
}

/** Such as "The total of two 6-sided dice." */
export function trialInWords({ dice, count }: Trial): string {
  const texts = dice.map(writeDie);
  const kinds = [...new Set(texts)].map((text) =>
    diceInWords(dice[texts.indexOf(text)] as Die, texts.filter((each) => each === text).length),
  );
  const what = {
    face: "The faces",
    total: "The total",
    difference: "The highest minus the lowest",
    highest: "The highest",
  };
  const hasCoin = count !== "face" && texts.some((text) => /^coin$|heads|tails/.test(text));
  return `${what[count]} of ${listed(kinds)}.${hasCoin ? " Heads count 1, and tails 0." : ""}`;
}

/** What one count is called: "highest" alone is no noun. */
export const nounOf = (count: Count): string => (count === "highest" ? "result" : count);

/** What a verdict calls the dice, where "Fair dice" would be wrong. */
export const subjectOf = ({ dice }: Trial): string | undefined =>
  dice.some(isWeighted) ? "Dice with these weights" : undefined;

export const strategyInWords = (strategy: Strategy): string =>
  strategy === "best" ? "Best play" : `Hold at ${strategy}`;

/** A count with its noun, and commas between the thousands. */
export const howMany = (count: number, noun: string, plural?: string): string =>
  counted(count, noun, plural).replace(/^\d+/, count.toLocaleString("en"));
