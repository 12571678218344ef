// This is `dice-hall/coach`. It needs nothing of Node's, so it runs in a browser too.
import type { Advice, AnyAdvice, AnySolver } from "../engine/solver.ts";
import battleSimulator from "../games/battle-simulator.solver.ts";
import damageDuel from "../games/damage-duel.solver.ts";
import monsterTrials from "../games/monster-trials.solver.ts";
import pig from "../games/pig.solver.ts";
import yacht from "../games/yacht.solver.ts";
import { adviceFrom, type CoachPosition, fits, forEachMove } from "./consult.ts";

export type { Advice, PointsAdvice, PointsSolver, Situation, Solver } from "../engine/solver.ts";

const BUILT_IN_SOLVERS: readonly AnySolver[] = [monsterTrials, battleSimulator, damageDuel, pig, yacht];

type ShownMatch = CoachPosition & { legalMoves: readonly unknown[] };

interface AdviseOptions {
  /** Those of your own games. */
  solvers?: readonly AnySolver[];
}

/**
 * For each legal move of a match as the API shows it, the chance that the seat on turn wins, with best play from then
 * on. Null where that cannot be exact, or nobody is on turn.
 *
 * For a game that is played for points, such as Yacht, it gives the points still to expect instead. In TypeScript, call
 * it as `advise<PointsAdvice>(match)` there.
 */
export function advise<Each extends AnyAdvice = Advice>(
  match: ShownMatch,
  options?: AdviseOptions,
): NoInfer<Each>[] | null;
// `ReturnType<typeof advise>` reads the last signature.
export function advise(match: ShownMatch, options?: AdviseOptions): Advice[] | null;
export function advise(match: ShownMatch, { solvers = [] }: AdviseOptions = {}): AnyAdvice[] | null {
  if (typeof match?.game !== "string" || !Array.isArray(match.legalMoves)) {
    throw new TypeError('advise takes a match as the API shows it, with its "game", "view" and "legalMoves".');
  }
  const solver = [...solvers, ...BUILT_IN_SOLVERS].find((each) => fits(each, match));
  if (!solver || match.legalMoves.length === 0) return null;
  return forEachMove(adviceFrom(solver, match), match.legalMoves);
}
