import { expect } from "vitest";
import { Dice } from "../../../shared/engine/dice.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dov", "Eve"];

/**
 * Starts a game on scripted dice. "d6:3,4 d20:11" is two d6 and then a d20. Each step must
 * roll exactly its script, so the order of rolls is tested along with their effect.
 */
export function scripted(game, opening = "", { seatCount = game.minSeats, options = {} } = {}) {
  let script = [];
  const table = {
    seatCount,
    nameOf: (seat) => NAMES[seat],
    roll(sides) {
      const next = script.shift();
      expect(`d${sides}`, "the next die").toBe(next?.die);
      expect(next.value).toBeLessThanOrEqual(sides);
      return next.value;
    },
    tell(text, fact) {
      match.told.push(text);
      match.facts.push(fact);
    },
  };
  const step = (dice, action) => {
    script = [...dice.matchAll(/(d\d+):([\d,]+)/g)].flatMap(([, die, values]) =>
      values.split(",").map((value) => ({ die, value: Number(value) })),
    );
    Object.assign(match, { told: [], facts: [] });
    match.state = action();
    expect(script, "dice left unrolled").toEqual([]);
    match.standing = game.standing(match.state);
    const over = "winner" in match.standing;
    if (over) game.close?.(match.state, table);
    match.view = game.view(match.state, over);
    return match;
  };
  const match = {
    play: (move, dice = "") => step(dice, () => game.play(match.state, move, table)),
    house: (dice) => step(dice, () => game.play(match.state, game.houseMove(match.state, table), table)),
  };
  return step(opening, () => game.start(game.schemas.options?.parse(options), table));
}

/** Plays `count` matches on one stream of the real dice, and gives each one's winner, first turn and moves made. */
export function simulate(game, count, choose, { seatCount = game.minSeats, options = {} } = {}) {
  const dice = new Dice("5eed".repeat(16));
  const table = { seatCount, nameOf: () => "", roll: (sides) => dice.roll(sides).value, tell() {} };
  const parsed = game.schemas.options.parse(options);
  return Array.from({ length: count }, () => {
    let state = game.start(parsed, table);
    let standing = game.standing(state);
    const starter = standing.turn;
    let moves = 0;
    for (; "turn" in standing; moves++) {
      state = game.play(state, choose(game.legalMoves(state), standing.turn, state), table);
      standing = game.standing(state);
    }
    return { winner: standing.winner, starter, moves };
  });
}
