// The players that the house is measured against. They share no code with it.
import { Dice } from "../../../shared/engine/dice.ts";
import liarsDice from "../../../shared/games/liars-dice.ts";

/** `AT_LEAST[dice][count]` is the chance that so many of so many unseen dice count for a face. */
const AT_LEAST = [[1]];
for (let dice = 1; dice <= 30; dice++) {
  const fewer = AT_LEAST[dice - 1];
  AT_LEAST.push([1, ...fewer.map((chance, count) => (chance + 2 * (fewer[count + 1] ?? 0)) / 3)]);
}

function chanceOf({ count, face }, { cups, seat }) {
  const needed = count - cups[seat].filter((die) => die === face || die === 1).length;
  const unseen = cups.reduce((total, cup) => total + cup.length, -cups[seat].length);
  return AT_LEAST[unseen][Math.max(0, needed)] ?? 0;
}

export const house = (state) => liarsDice.houseMove(state);

/** Makes each legal move equally often. */
export function randomPlayer() {
  const dice = new Dice("ab".repeat(32));
  return (state) => {
    const moves = liarsDice.legalMoves(state);
    return moves[dice.roll(moves.length).value - 1] ?? moves[0];
  };
}

/**
 * Makes the likeliest claim, the `lowest` or `highest` of equals, and challenges what is less likely than not.
 * With `first: "claim"` it does so only if it has no claim that is more likely than not.
 */
export const likeliestPlayer =
  ({ ties, first }) =>
  (state) => {
    const last = state.claims.at(-1);
    const raises = liarsDice.legalMoves(state).filter(({ count }) => count);
    const chances = raises.map((claim) => chanceOf(claim, state));
    const best = Math.max(...chances);
    const doubts = last && chanceOf(last, state) < 0.5 && (first === "challenge" || best < 0.5);
    if (doubts || !raises.length) return { challenge: true };
    return raises[ties === "lowest" ? chances.indexOf(best) : chances.lastIndexOf(best)];
  };

/** The share of seeded matches that `player` wins against a table of `rival`s, taking each seat in turn. */
export function shareWon(player, rival, { matches, seatCount = 2, dice = 5 }) {
  const stream = new Dice("5eed".repeat(16));
  const table = { seatCount, nameOf: () => "", roll: (sides) => stream.roll(sides).value, tell() {} };
  let wins = 0;
  for (let match = 0; match < matches; match++) {
    const own = match % seatCount;
    let state = liarsDice.start({ dice }, table);
    while (state.diceLeft[own] && "turn" in liarsDice.standing(state))
      state = liarsDice.play(state, (state.seat === own ? player : rival)(state), table);
    if (state.diceLeft[own]) wins++;
  }
  return wins / matches;
}
