import * as z from "zod/mini";

// A `Play` is the part of a match that its seed and log determine. It holds no time, key or account, so anyone can
// replay it.

/** Who took a seat. A person remains its holder even while the house plays it for them. */
export type Holder = "person" | "house";

export interface Setup {
  options: unknown;
  seed: string;
  /** A person who is `away` begins on autoplay. */
  seats: readonly { name: string; bid: number; holder: Holder; away?: true }[];
  /** With "fair", the winners share the losers' bids. Without it, each winner gains their own bid. */
  payout?: "fair";
  /** Other matches have the same seed, so it and the secret rolls stay secret even after this one has ended. */
  sealed?: true;
  /** The day whose daily it is. */
  daily?: string | null;
}

const count = z.int().check(z.gte(0));

const controlSchema = z.strictObject({
  /** The house makes this seat's moves. */
  house: z.boolean(),
  left: z.boolean(),
  /** Countdowns missed in a row. */
  misses: count,
});

export const playSchema = z.strictObject({
  state: z.unknown(),
  /** How many bytes of the seed's stream the dice have used. */
  position: count,
  /** The number of the latest event. */
  seq: count,
  log: z.string(),
  controls: z.array(controlSchema),
  /** Null once the match is over. */
  turn: z.nullable(count),
  winner: z.nullable(count),
  /** Present only for a shared win, and as an empty list for a draw. */
  winners: z.optional(z.array(count)),
  /** The house has made a move. */
  aided: z.boolean(),
  /** While the house holds every seat: the seconds that it waits before a move, or "bell" if it waits for that. */
  pause: z.optional(z.union([z.number(), z.literal("bell")])),
  /** The bell has rung. */
  rung: z.optional(z.literal(true)),
});

export type Control = z.infer<typeof controlSchema>;
export type Play = z.infer<typeof playSchema>;

/**
 * A snapshot for the replay, taken after the start, each move, and each event such as a timeout. `seq` is its last
 * event's.
 */
export type Beat = Pick<Play, "seq" | "turn" | "state">;

export type Outcome = Pick<Play, "winner" | "winners">;

export function winnersOf({ winner, winners }: Outcome): number[] {
  return winners ?? (winner === null ? [] : [winner]);
}

export function isDraw({ winners }: Outcome): boolean {
  return winners?.length === 0;
}
