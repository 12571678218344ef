// Solves one turn of Yacht, backwards from its last roll. It uses only arithmetic that JavaScript defines to the last
// bit, so every engine gets the same figures.
import { BOXES, type Box, ROLLS } from "./yacht-boxes.ts";
import { allHands, type Hand } from "./yacht-hands.ts";

/** A set of boxes, from 0 to 4095. Bit n stands for `BOXES[n]`. */
export type BoxSet = number;

/** The points that best play can expect from a set of empty boxes, as a turn begins. */
export type Outlook = (empty: BoxSet) => number;

/** Expected points for each hand, by its index. */
type Worths = Float64Array;

export const ALL_BOXES: BoxSet = (1 << BOXES.length) - 1;

export const setOf = (boxes: readonly Box[]): BoxSet => boxes.reduce((set, box) => set | (1 << BOXES.indexOf(box)), 0);

/** After the last roll, five dice are worth their best box, with the turns that follow it. */
function entering(empty: BoxSet, outlook: Outlook): Worths {
  const hands = allHands();
  const worths = new Float64Array(hands.length);
  for (let box = 0; box < BOXES.length; box++) {
    if (!(empty & (1 << box))) continue;
    const later = outlook(empty ^ (1 << box));
    for (const { index, points } of hands) {
      if (points.length > 0) worths[index] = Math.max(worths[index] as number, (points[box] as number) + later);
    }
  }
  return worths;
}

/** Before a roll, kept dice are worth the average of the six hands that one more die makes. */
function averageOverRolls(worths: Worths): void {
  const hands = allHands();
  for (let index = hands.length - 1; index >= 0; index--) {
    const { larger } = hands[index] as Hand;
    let total = 0;
    for (const each of larger) total += worths[each] as number;
    if (larger.length > 0) worths[index] = total / larger.length;
  }
}

/** After a roll, a hand is worth the best part of it that can be kept. */
function keepBestPart(worths: Worths): void {
  for (const { index, smaller } of allHands()) {
    for (const each of smaller) worths[index] = Math.max(worths[index] as number, worths[each] as number);
  }
}

/** The points to expect, to the end of the game, from keeping each hand with 1 to 3 rolls left. */
export function worthsOfKeeping(empty: BoxSet, rollsLeft: number, outlook: Outlook): Worths {
  const worths = entering(empty, outlook);
  averageOverRolls(worths);
  for (let roll = 1; roll < rollsLeft; roll++) {
    keepBestPart(worths);
    averageOverRolls(worths);
  }
  return worths;
}

/** Solves the whole game: the outlook of every set of boxes. Each needs only smaller sets, which come before it. */
export function solveOutlooks(): number[] {
  const outlooks = [0];
  for (let empty = 1; empty <= ALL_BOXES; empty++) {
    const [keepingNothing] = worthsOfKeeping(empty, ROLLS, (smaller) => outlooks[smaller] as number);
    outlooks.push(keepingNothing as number);
  }
  return outlooks;
}
