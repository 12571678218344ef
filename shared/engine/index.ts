// This is `dice-hall/game`: all that a game's rules may use, whoever writes them.
export {
  type AnyFact,
  defineGame,
  type Game,
  type GameBoard,
  type Standing,
  soloStanding,
  type Table,
  type Win,
} from "./game.ts";
export { rollHidden, showHidden } from "./hidden-dice.ts";
export { fields, flag, wholeNumber, word } from "./input.ts";
export { leaders, sum, upTo } from "./numbers.ts";
export { pick, rollBetween, rollSum } from "./rolls.ts";
export type { Advice, PointsAdvice, PointsSolver, Situation, Solver } from "./solver.ts";
export { shown, strength, THROWS, type Throw, throwDice, throwSchema } from "./throw.ts";
export { counted, listed, withArticle } from "./words.ts";
