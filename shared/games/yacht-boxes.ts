import { sum } from "../engine/index.ts";

export const DICE = 5;
/** The most rolls in a turn. */
export const ROLLS = 3;

export const BOXES = [
  "ones",
  "twos",
  "threes",
  "fours",
  "fives",
  "sixes",
  "full-house",
  "four-of-a-kind",
  "little-straight",
  "big-straight",
  "choice",
  "yacht",
] as const;

export type Box = (typeof BOXES)[number];

/** A seat's score card. A box that is missing is empty. */
export type Card = Partial<Record<Box, number>>;

export const FACES = [1, 2, 3, 4, 5, 6];

/** What five dice score in a box. */
export function pointsIn(box: Box, dice: readonly number[]): number {
  const countOf = (face: number): number => dice.filter((die) => die === face).length;
  const counts = FACES.map(countOf);
  const hasEach = (faces: number[]): boolean => faces.every((face) => dice.includes(face));
  switch (box) {
    case "full-house":
      return counts.includes(3) && counts.includes(2) ? sum(dice) : 0;
    case "four-of-a-kind":
      return 4 * (FACES.find((face) => countOf(face) >= 4) ?? 0);
    case "little-straight":
      return hasEach([1, 2, 3, 4, 5]) ? 30 : 0;
    case "big-straight":
      return hasEach([2, 3, 4, 5, 6]) ? 30 : 0;
    case "choice":
      return sum(dice);
    case "yacht":
      return counts.includes(5) ? 50 : 0;
    default: {
      const face = BOXES.indexOf(box) + 1;
      return face * countOf(face);
    }
  }
}

export const emptyBoxes = (card: Card): Box[] => BOXES.filter((box) => card[box] === undefined);

export const totalOf = (card: Card): number => sum(Object.values(card));

/** "full-house" is "full house". */
export const nameOfBox = (box: Box): string => box.replaceAll("-", " ");
