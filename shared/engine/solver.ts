/** The chance that the seat on turn wins if it makes this move, and every seat plays its best from then on. */
export interface Advice<Move = unknown> {
  move: Move;
  chance: number;
}

/** The points that the seat on turn can still expect with best play, with this move's own. */
export interface PointsAdvice<Move = unknown> {
  move: Move;
  points: number;
}

export type AnyAdvice = Advice | PointsAdvice;

/** What a solver is told besides the view. All of it is public. */
export interface Situation {
  turn: number;
  seatCount: number;
  options: unknown;
}

/** What a game's `solver.ts` exports by default. It is kept apart from the rules, which load in more places. */
export interface Solver<View = unknown, Move = unknown> {
  /** The game's id. */
  game: string;
  /** The version of the rules that it solves. It is not used for matches under any other. Default: 1. */
  rulesVersion?: number;
  /**
   * True if every match has exactly one winner. A review of a two-seat match needs that, to derive one seat's chance
   * from the other's.
   */
  oneWinner?: boolean;
  /** One entry for each legal move, or null if the chances cannot be computed exactly. */
  solve(view: View, situation: Situation): Advice<Move>[] | null;
  /** A move as a noun, such as "the axe". By default, the label of its plain button. */
  describe?(move: Move, view: View): string;
}

/** A solver for a game with `scores`, in which each seat plays for the most points. */
export interface PointsSolver<View = unknown, Move = unknown> extends Omit<Solver<View, Move>, "oneWinner" | "solve"> {
  /** One entry for each legal move, or null if the points cannot be computed exactly. */
  solve(view: View, situation: Situation): PointsAdvice<Move>[] | null;
  /** The points that a seat already has. With it, hints show final totals, and a finished match has a review. */
  scored?(view: View, seat: number): number;
}

export type AnySolver = Solver | PointsSolver;
