import { sum } from "../engine/index.ts";
import { BOXES, DICE, FACES, pointsIn } from "./yacht-boxes.ts";

/** Up to five dice, in no order. There are 462 such hands, and 252 of them have all five. */
export interface Hand {
  /** Its place in `allHands()`. */
  index: number;
  /** The indexes of the six hands that one more die can make. A hand of five has none. */
  larger: number[];
  /** The indexes of the hands that have one die less. */
  smaller: number[];
  /** What it scores in each of `BOXES`. Only a hand of five scores. */
  points: number[];
}

/** Counts each face in three bits, so the order of the dice makes no difference. */
const keyOf = (dice: readonly number[]): number => sum(dice.map((face) => 1 << (3 * (face - 1))));

const hands: Hand[] = [];
const indexes = new Map<number, number>();

function listHands(): void {
  const diceOf: number[][] = [];
  const add = (dice: number[]): Hand => {
    const points = dice.length === DICE ? BOXES.map((box) => pointsIn(box, dice)) : [];
    const hand = { index: hands.length, larger: [], smaller: [], points };
    indexes.set(keyOf(dice), hand.index);
    diceOf.push(dice);
    hands.push(hand);
    return hand;
  };
  add([]);
  // The loop also visits the hands that it adds.
  for (const hand of hands) {
    const dice = diceOf[hand.index] as number[];
    for (const face of dice.length < DICE ? FACES : []) {
      const more = [...dice, face];
      const larger = hands[indexes.get(keyOf(more)) ?? hands.length] ?? add(more);
      hand.larger.push(larger.index);
      larger.smaller.push(hand.index);
    }
  }
}

/** Every hand, those of fewer dice first. They are listed on first use, so that other games do not wait for it. */
export function allHands(): readonly Hand[] {
  if (hands.length === 0) listHands();
  return hands;
}

export const handOf = (dice: readonly number[]): Hand => allHands()[indexes.get(keyOf(dice)) as number] as Hand;
