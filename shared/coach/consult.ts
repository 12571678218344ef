import { isSameMove, labelOf } from "../engine/moves.ts";
import type { Advice, AnyAdvice, AnySolver, PointsAdvice } from "../engine/solver.ts";

/** The solvers' rounding error. Values that differ by less than this count as equal. */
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

/** Advice with its move in words. `scored` is what the seat had before the move, if the solver says. */
export type Choice = (Advice | (PointsAdvice & { scored?: number })) & { label: string };

/** What the coach wants the most of: the chance of winning, or the expected points with any already scored. */
export function worthOf(advice: AnyAdvice & { scored?: number }): number {
  return "points" in advice ? advice.points + (advice.scored ?? 0) : advice.chance;
}

export function fits(solver: AnySolver, { game, gameRules }: CoachPosition): boolean {
  return solver.game === game && (solver.rulesVersion ?? 1) === gameRules;
}

export function adviceOn<Each extends AnyAdvice>(advice: readonly Each[], move: unknown): Each | undefined {
  return advice.find((each) => isSameMove(each.move, move));
}

/** The move that is worth the most, or the first of several that are equally good. */
export function bestOf<Each extends AnyAdvice>(advice: readonly Each[]): Each {
  return advice.reduce((best, each) => (worthOf(each) > worthOf(best) + MARGIN ? each : best));
}

/** Throws if a solver's figure is impossible, and trims its rounding error. */
function checked(advice: AnyAdvice, game: string): AnyAdvice {
  const { move } = advice;
  const fault = (figure: string): Error => new RangeError(`The solver of ${game} gives "${labelOf(move)}" ${figure}.`);
  if ("points" in advice) {
    if (!Number.isFinite(advice.points)) throw fault(`${advice.points} points, not a finite number`);
    return { move, points: advice.points };
  }
  const { chance } = advice;
  if (!(chance >= -MARGIN && chance <= 1 + MARGIN)) throw fault(`the chance ${chance}, not 0 to 1`);
  return { move, chance: Math.min(1, Math.max(0, chance)) };
}

/** A solver's checked advice on a position, or null if it has none. */
export function adviceFrom(solver: AnySolver, position: CoachPosition): AnyAdvice[] | null {
  const { view, turn, seatCount, options } = position;
  if (turn === null || !fits(solver, position)) return null;
  const advice = solver.solve(view, { turn, seatCount, options })?.map((each) => checked(each, solver.game));
  if (new Set(advice?.map((each) => "points" in each)).size > 1) {
    throw new RangeError(`The solver of ${solver.game} gives some moves a chance, and others points.`);
  }
  return advice?.length ? advice : null;
}

/** Asks a solver about a position, and labels each move. */
export function consult(solver: AnySolver, position: CoachPosition): Choice[] | null {
  const { view, turn } = position;
  const advice = adviceFrom(solver, position);
  if (!advice) return null;
  const scored = "scored" in solver ? solver.scored?.(view, turn as number) : undefined;
  return advice.map((each) => ({ ...each, scored, label: solver.describe?.(each.move, view) ?? labelOf(each.move) }));
}

/** The advice in the order of the legal moves, or null if it leaves one out. */
export function forEachMove<Each extends AnyAdvice>(
  advice: Each[] | null,
  legalMoves: readonly unknown[],
): Each[] | null {
  const found = legalMoves.flatMap((move) => adviceOn(advice ?? [], move) ?? []);
  return found.length > 0 && found.length === legalMoves.length ? found : null;
}
