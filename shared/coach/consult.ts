import { isSameMove, labelOf } from "../engine/moves.ts";
import type { Advice, Solver } from "../engine/solver.ts";

/** The solvers' rounding error. Chances that differ by less than this count as equal. */
export const MARGIN = 1e-7;

/** What the coach reads of a match as the API shows it. */
export interface CoachPosition {
  game: string;
  gameRules: number;
  options: unknown;
  seatCount: number;
  turn: number | null;
  view: unknown;
}

export interface Choice extends Advice {
  label: string;
}

export function fits(solver: Solver, { game, gameRules }: CoachPosition): boolean {
  return solver.game === game && (solver.rulesVersion ?? 1) === gameRules;
}

export function adviceOn<Each extends Advice>(advice: readonly Each[], move: unknown): Each | undefined {
  return advice.find((each) => isSameMove(each.move, move));
}

/** The move with the best chance, or the first of several that are equally good. */
export function bestOf<Each extends Advice>(advice: readonly Each[]): Each {
  return advice.reduce((best, each) => (each.chance > best.chance + MARGIN ? each : best));
}

/** Asks a solver about a position, and labels each move. Throws if a chance is not between 0 and 1. */
export function consult(solver: Solver, position: CoachPosition): Choice[] | null {
  const { view, turn, seatCount, options } = position;
  if (turn === null || !fits(solver, position)) return null;
  const advice = solver.solve(view, { turn, seatCount, options });
  if (!advice?.length) return null;
  return advice.map(({ move, chance }) => {
    if (!(chance >= -MARGIN && chance <= 1 + MARGIN)) {
      throw new RangeError(`The solver of ${solver.game} gives "${labelOf(move)}" the chance ${chance}, not 0 to 1.`);
    }
    return { move, chance: Math.min(1, Math.max(0, chance)), label: solver.describe?.(move, view) ?? labelOf(move) };
  });
}

/** The advice in the order of the legal moves, or null if it leaves one out. */
export function forEachMove<Each extends Advice>(advice: Each[] | null, legalMoves: readonly unknown[]): Each[] | null {
  const found = legalMoves.flatMap((move) => adviceOn(advice ?? [], move) ?? []);
  return found.length > 0 && found.length === legalMoves.length ? found : null;
}
