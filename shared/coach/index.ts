// This is `dice-hall/coach`. It needs nothing of Node's, so it runs in a browser too.
import type { Advice, Solver } from "../engine/solver.ts";
import battleSimulator from "../games/battle-simulator.solver.ts";
import damageDuel from "../games/damage-duel.solver.ts";
import monsterTrials from "../games/monster-trials.solver.ts";
import pig from "../games/pig.solver.ts";
import { type CoachPosition, consult, fits, forEachMove } from "./consult.ts";

export type { Advice, Situation, Solver } from "../engine/solver.ts";

const BUILT_IN_SOLVERS: readonly Solver[] = [monsterTrials, battleSimulator, damageDuel, pig];

/**
 * For each legal move of a match as the API shows it, the chance that the seat on turn wins, with best play from then
 * on. Null where that cannot be exact, or nobody is on turn. `solvers` are those of your own games.
 */
export function advise(
  match: CoachPosition & { legalMoves: readonly unknown[] },
  { solvers = [] }: { solvers?: readonly Solver[] } = {},
): Advice[] | null {
  if (typeof match?.game !== "string" || !Array.isArray(match.legalMoves)) {
    throw new TypeError('advise takes a match as the API shows it, with its "game", "view" and "legalMoves".');
  }
  const solver = [...solvers, ...BUILT_IN_SOLVERS].find((each) => fits(each, match));
  if (!solver || match.legalMoves.length === 0) return null;
  return forEachMove(consult(solver, match), match.legalMoves)?.map(({ move, chance }) => ({ move, chance })) ?? null;
}
