import { Dice } from "../../shared/engine/dice.ts";
import { BUILT_IN_GAMES } from "../../shared/games/index.ts";

const MATCHES = 20;

/** Some matches of a game, each as the positions on which the coach would be asked. */
export function seededMatches(id, options) {
  const game = BUILT_IN_GAMES.find((each) => each.id === id);
  const dice = new Dice("5eed".repeat(16));
  const table = { seatCount: game.minSeats, nameOf: () => "", roll: (sides) => dice.roll(sides).value, tell() {} };
  return Array.from({ length: MATCHES }, () => {
    const positions = [];
    for (let state = game.start(options, table); "turn" in game.standing(state); ) {
      const legalMoves = game.legalMoves(state);
      const shown = { view: game.view(state, false), legalMoves, ...game.standing(state) };
      positions.push({ game: id, gameRules: 1, options, seatCount: table.seatCount, ...shown });
      state = game.play(state, legalMoves[positions.length % legalMoves.length], table);
    }
    return positions;
  });
}
