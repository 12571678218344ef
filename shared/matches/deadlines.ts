import { DAY, HOUR, MINUTE } from "../core/times.ts";
import type { Game } from "../engine/game.ts";
import { cancel, isOpen, type Match, takeStep } from "./match.ts";

/** An open page reads the match within this time of a deadline. A later read suggests that the hall was down. */
const LATE_MS = 10_000;

/** The house makes up for the moves that fell due while nothing read its match, but only for a gap up to this long. */
function longestGapMs({ party }: Match): number {
  // Ten minutes spans two sweeps. A round's later tables get less, so that they do not play on while its first table,
  // whose end may stop them, stands still. While anyone plays at the first table, the server reads them all.
  return party && party.table > 1 ? 1.5 * MINUTE : 10 * MINUTE;
}

/** A second missed countdown gives the seat to the house. If an outage may have caused it, the countdown restarts once. */
function isForgiven(match: Match, now: number): boolean {
  const { play, seatCount, version, forgivenAt } = match;
  const hasMissed = seatCount > 1 && Boolean(play?.controls[play.turn ?? -1]?.misses);
  return hasMissed && now - dueAt(match) > LATE_MS && forgivenAt !== version;
}

function waitMs({ status, secondsPerMove, play, daily }: Match): number {
  // A daily waits until the end of its day, which may be longer than 24 hours.
  if (daily) return Infinity;
  if (status === "waiting") return HOUR;
  const seconds = play?.pause ?? secondsPerMove;
  return seconds && seconds !== "bell" ? seconds * 1000 : DAY;
}

/** When the present wait runs out. In a pause it never does. */
export function waitEndsAt(match: Match): number {
  return match.paused ? Infinity : match.waitingSince + waitMs(match);
}

/** When time next changes an open match. */
export function dueAt(match: Match): number {
  return Math.min(waitEndsAt(match), match.endsAt ?? Infinity);
}

/** When the sweeper begins to check the match. It is never later than `dueAt`, and moves do not change it. */
export function firstDueAt(match: Match): number {
  return Math.min((match.startedAt ?? match.waitingSince) + waitMs(match), match.endsAt ?? Infinity);
}

/** Ends a match because its contest or its day has ended: a waiting one is cancelled, and the house plays out a started one. */
export function endAtTimeLimit(game: Game | undefined, match: Match, at: number): Match {
  if (!isOpen(match)) return match;
  if (!match.play) return cancel(match, at, "contest-over");
  return game ? takeStep(game, match, { kind: "call" }, at).match : cancel(match, at, "fault");
}

/** When a cancelled match is deleted. Null if it is not cancelled, or if a player's history refers to it. */
export function expiresAt({ status, seats, endedAt }: Match): number | null {
  if (status !== "cancelled" || seats.some(({ left, player }) => left && player)) return null;
  return (endedAt ?? 0) + 7 * DAY;
}

function applyDeadline(game: Game | undefined, match: Match, now: number): Match {
  if (dueAt(match) === match.endsAt) return endAtTimeLimit(game, match, match.endsAt);
  if (match.status === "waiting") return cancel(match, dueAt(match), "unfilled");
  const aDayOn = match.waitingSince + DAY;
  // Nobody can move without the rules. The owner has a day to bring them back.
  if (!game) return aDayOn <= now ? cancel(match, now, "fault") : match;

  const pause = match.play?.pause;
  // The next wait runs from the moment of this move, so an outage costs a table one move at most.
  const movedAt = Math.min(now, match.endsAt ?? now);
  if (typeof pause === "number") {
    // The move counts as made when it was due, so that the house keeps its pace however seldom the match is read.
    const at = now - dueAt(match) > longestGapMs(match) ? movedAt : dueAt(match);
    return takeStep(game, match, { kind: "tick" }, at).match;
  }
  if (pause || !match.secondsPerMove) return takeStep(game, match, { kind: "expire" }, aDayOn).match;
  if (isForgiven(match, now))
    return { ...match, version: match.version + 1, forgivenAt: match.version + 1, waitingSince: movedAt };
  return takeStep(game, match, { kind: "timeout" }, movedAt).match;
}

/** Reveals a daily's seed once its day is over. It is a new version, so that no cache keeps the sealed one. */
function unsealIfDue(match: Match, now: number): Match {
  if (!match.sealed || now < (match.endsAt ?? Infinity)) return match;
  const { sealed: _, ...unsealed } = match;
  return { ...unsealed, version: match.version + 1 };
}

/** Applies the deadlines that have passed. */
export function catchUp(game: Game | undefined, match: Match, now: number): Match {
  let current = match;
  while (isOpen(current) && dueAt(current) <= now) {
    const next = applyDeadline(game, current, now);
    if (next === current) break;
    current = next;
  }
  return unsealIfDue(current, now);
}
