import * as z from "zod/mini";
import { hashedId } from "../core/hashed-id.ts";
import { Refusal } from "../core/refusal.ts";
import {
  count,
  gameOrBoard,
  id,
  maybeCount,
  optionalCount,
  optionalTrue,
  roomId,
  version,
} from "../core/stored-fields.ts";
import type { Room } from "../rooms/room.ts";

export const CONTEST_STATUSES = ["waiting", "playing", "finished"] as const;

/** Seasons count from 1. */
export const NO_SEASON = 0;

/** The part of a contest that a room's list of contests holds. */
const summarySchema = z.object({
  id,
  room: roomId,
  status: z.enum(CONTEST_STATUSES),
  /** The room's season when the contest started, or `NO_SEASON` if it is private. */
  season: count,
  /** It is left out of the season. */
  practice: z.boolean(),
  createdAt: count,
  startedAt: maybeCount,
  /** Set at the start: when it ends at the latest. */
  endsAt: maybeCount,
  title: z.string(),
  format: z.string(),
  games: z.array(gameOrBoard),
  minutes: maybeCount,
  /** The purse that each player starts with. */
  chips: maybeCount,
  maxMatches: maybeCount,
  sets: maybeCount,
  secondsPerMove: maybeCount,
  /** Every match is played with these. Without them, whoever opens a match chooses. */
  options: z.optional(z.unknown()),
  due: optionalCount,
  note: z.optional(z.string()),
  /** It is played at real tables, whose results people enter. It has no matches. */
  realDice: optionalTrue,
  /** See `isPrivate` in `FormatTerms`. */
  private: optionalTrue,
});

/** A format may store fields of its own beside these. */
export const contestSchema = z.strictObject({
  ...summarySchema.shape,
  version,
  /** The ids of the contest's matches are derived from it, so that each table is opened only once. */
  secret: id,
  /** The key in the big screen's link, until the room's links are first stopped. `screenKeyOf` gives the present one. */
  screenKey: id,
  /** Set once it has begun to end. In a finished race, it is when the ending was done. */
  endingAt: optionalCount,
  /** Once it has ended, how many `Entrant` rows it had. */
  entered: optionalCount,
});

export type ContestSummary = z.infer<typeof summarySchema>;
export type Contest = z.infer<typeof contestSchema>;

export function summaryOf(contest: Contest): ContestSummary {
  return Object.fromEntries(
    Object.entries(contest).filter(([field]) => field in summarySchema.shape),
  ) as ContestSummary;
}

/** An id that is always the same for this contest and purpose, and that nobody can guess. */
export function idIn({ secret }: Contest, ...purpose: (string | number)[]): string {
  return hashedId([secret, ...purpose].join(" "));
}

/** The key in the big screen's link. It reads this contest, its matches and its dice, and changes nothing. */
export function screenKeyOf(contest: Contest, { screenResets }: Room): string {
  return screenResets ? idIn(contest, "screen key number", screenResets) : contest.screenKey;
}

/** Whether the host chose when it ends. If not, its `endsAt` only guards against its being abandoned. */
export const hasSetEnd = ({ minutes, due }: ContestSummary): boolean => minutes !== null || due !== undefined;

export function isTimeUp({ status, endsAt, endingAt }: Contest, now: number): boolean {
  // `endingAt` counts as well as the time, since two Lambda functions' clocks can differ.
  return status === "finished" || endingAt !== undefined || (endsAt !== null && endsAt <= now);
}

export const contestOver = (): Refusal => new Refusal("contest_over", "This contest is over.");
