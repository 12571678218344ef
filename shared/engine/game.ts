import type * as z from "zod/mini";

/** The machine-readable part of an event. The event's `text` says the same for people. */
export interface AnyFact {
  type: string;
  [field: string]: unknown;
}

/** What a game is handed: dice, the seats' names, and a way to tell what happened. */
export interface Table<Fact = AnyFact> {
  readonly seatCount: number;
  nameOf(seat: number): string;
  /** A die of 2 to 100 sides. Asked for any other number, it has six. */
  roll(sides: number): number;
  /**
   * Adds an event, and attaches to it every roll since the previous one. With "secret", those rolls show only after the
   * match.
   */
  tell(text: string, fact?: Fact, rolls?: "secret"): void;
}

/**
 * Whose turn it is, or who has won. Seats count from 0. Several `winners` share the win, and an empty list is a draw, which
 * ends a solo match with only its score. A null `winner` is a loss with one seat, else a draw.
 */
export type Standing = { turn: number } | { winner: number | null } | { winners: readonly number[] };

/**
 * A leaderboard that a game defines. Its id begins with the game's. Scores add up over wins; for times, the fastest is
 * kept.
 */
export interface GameBoard {
  id: string;
  field: "score" | "milliseconds";
}

/** How long the house waits before its next move: a number of seconds, or until the bell rings. */
export type Pause = number | "bell";

export interface Win {
  seat: number;
  milliseconds: number;
  /** True if the house never moved in a person's place. */
  unaided: boolean;
}

/**
 * A game is pure and changes nothing in place, and its state, moves and views are plain JSON.
 * Seats, bids, time and settlement belong to the match. Its source is public, since the page loads it for a replay.
 * A stored match, with its state, must fit in 100,000 bytes when deflated.
 */
export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Fact = { type: string },
  SeatView = unknown,
> {
  /** Up to 40 lower-case letters, digits and hyphens. Stored matches and boards go by it, so it must never change. */
  id: string;
  name: string;
  /** A game has 1 to 10 seats. */
  minSeats: number;
  maxSeats: number;
  /**
   * Each player bids, unless the table is friendly. A room without betting shows the game's text as it is, so leave bids
   * out of it.
   */
  forChips: boolean;
  /** Matches are replayed, not recorded, so a change to rolls, moves, state or facts takes a new number. Default: 1. */
  rulesVersion?: number;
  /** Earlier versions of the rules, to replay the matches that were played under them. */
  earlierRules?: readonly Game[];
  /** Without `options`, a match takes none. Without `move`, a move must equal a legal one exactly. */
  schemas?: { options?: z.core.$ZodType<Options>; move?: z.core.$ZodType<Move>; view?: z.core.$ZodType<View> };
  start(options: Options, table: Table<Fact>): State;
  standing(state: State): Standing;
  /**
   * The moves of the seat on turn: 1 to 10,000 JSON values. A match's log stores each move as its index in this list, so
   * the order is part of the rules.
   */
  legalMoves(state: State): readonly Move[];
  /** The message for a move that fits the schema but is not legal now. */
  whyNot?(state: State, move: Move): string;
  /**
   * By default the house makes the first legal move. It should read only what its seat may see, and may make at most
   * 5,000 moves in a row.
   */
  houseMove?(state: State, table: Table<Fact>): NoInfer<Move>;
  /**
   * By default, when the house holds every seat, it plays to the end at once. This makes it wait instead: some seconds
   * before each move, or until the bell.
   */
  housePause?(state: State): Pause | undefined;
  /**
   * Called at most once, when something outside the match, such as another table of a contest, signals that play should
   * finish.
   */
  bell?(state: State, circumstances: { wasWaiting: boolean }): NoInfer<State>;
  /** Gives the state after a move, which is always a legal one. */
  play(state: State, move: Move, table: Table<Fact>): NoInfer<State>;
  /** Called once at the end, however the match ended, to add closing events. */
  close?(state: State, table: Table<Fact>): void;
  /**
   * What everyone may see of the state. Build it from the public fields, never by deleting secrets from a copy of the
   * state.
   */
  view(state: State, over: boolean): View;
  /**
   * What this seat alone may see until the match is over, such as its hand. With it, the legal moves go only to the seat
   * on turn.
   */
  seatView?(state: State, seat: number): SeatView;
  /** True if the move's event must not say which move it was until the match is over. */
  secretMove?(state: State, move: Move): boolean;
  /**
   * Each seat's score, a whole number from 0. The leaderboard `ID-best` keeps each player's best, among the matches that
   * they finished without autoplay.
   */
  scores?(state: State): readonly number[];
  /**
   * The names of boolean options that make a different game. A match with one set counts on a wins leaderboard of its
   * own, `ID-OPTION-wins`.
   */
  variants?: readonly string[];
  boards?: readonly GameBoard[];
  /** The score or time that a win earns on each of `boards`, by board id. */
  marks?(state: State, win: Win): Record<string, number>;
}

/** Returns the game unchanged. It exists to infer the types from `start`, `legalMoves` and the schemas. */
export function defineGame<Options, State, Move, View, Fact extends { type: string } = AnyFact, SeatView = unknown>(
  game: Game<Options, State, Move, View, Fact, SeatView>,
): Game<Options, State, Move, View, Fact, SeatView> {
  return game;
}

export function rulesVersionOf(game: Game): number {
  return game.rulesVersion ?? 1;
}

export function variantOf({ variants }: Pick<Game, "variants">, options: unknown): string | undefined {
  return variants?.find((name) => (options as Record<string, unknown> | null)?.[name] === true);
}

export function soloStanding(won: boolean, lost: boolean): Standing {
  return won || lost ? { winner: won ? 0 : null } : { turn: 0 };
}
