import type { Game } from "../engine/game.ts";
import { cancel, isOpen, type Match, takeStep } from "./match.ts";
import { DAY, HOUR, MINUTE } from "../core/times.ts";

/** A page that waits for a deadline reads within this long of it, unless the hall is down. */
const LATE = 10_000;

/** For how long unseen a table that the house holds still makes up its throws. */
function longestUnseen({ party }: Match): number {
  // The sweeper looks every five minutes. But a side table must not throw on while the head table stands still, and
  // while anyone plays there, their page looks at every table.
  return party && party.table > 1 ? 1.5 * MINUTE : 10 * MINUTE;
}

/** An outage must not be the miss that hands a seat to the house. Someone who has really gone misses the next one too. */
function isForgiven(match: Match, now: number): boolean {
  const { play, seatCount, version, forgivenAt } = match;
  const hasMissed = seatCount > 1 && Boolean(play?.controls[play.turn ?? -1]?.misses);
  return hasMissed && now - dueAt(match) > LATE && forgivenAt !== version;
}

function patience({ status, secondsPerMove, play }: Match): number {
  if (status === "waiting") return HOUR;
  const seconds = play?.pause ?? secondsPerMove;
  return seconds && seconds !== "bell" ? seconds * 1000 : DAY;
}

/** When the present wait runs out. */
export function waitEndsAt(match: Match): number {
  return match.waitingSince + patience(match);
}

/** When time next changes an open match. */
export function dueAt(match: Match): number {
  return Math.min(waitEndsAt(match), match.endsAt ?? Infinity);
}

/** Never later than `dueAt`, and unchanged by moves: from then on the sweeper keeps an eye on the match. */
export function firstDueAt(match: Match): number {
  return Math.min((match.startedAt ?? match.waitingSince) + patience(match), match.endsAt ?? Infinity);
}

/** Its contest has ended: a waiting match is cancelled, and the house ends one that has started. */
export function callTime(game: Game | undefined, match: Match, at: number): Match {
  if (!isOpen(match)) return match;
  if (!match.play) return cancel(match, at, "contest-over");
  return game ? takeStep(game, match, { kind: "call" }, at).match : cancel(match, at, "fault");
}

/** When a cancelled match is deleted. Null for any other, and for one that a player's history names. */
export function expiresAt({ status, seats, endedAt }: Match): number | null {
  if (status !== "cancelled" || seats.some(({ left, player }) => left && player)) return null;
  return (endedAt ?? 0) + 7 * DAY;
}

function applyDeadline(game: Game | undefined, match: Match, now: number): Match {
  if (dueAt(match) === match.endsAt) return callTime(game, match, match.endsAt);
  if (match.status === "waiting") return cancel(match, dueAt(match), "unfilled");
  const aDayOn = match.waitingSince + DAY;
  // Nobody can move without the rules. The owner has a day to bring them back.
  if (!game) return aDayOn <= now ? cancel(match, now, "fault") : match;

  const pause = match.play?.pause;
  // The next wait runs from the moment of this move, so an outage costs a table one move at most.
  const movedAt = Math.min(now, match.endsAt ?? now);
  if (typeof pause === "number") {
    // The house keeps its pace while nobody looks.
    const at = now - dueAt(match) > longestUnseen(match) ? movedAt : dueAt(match);
    return takeStep(game, match, { kind: "tick" }, at).match;
  }
  if (pause || !match.secondsPerMove) return takeStep(game, match, { kind: "expire" }, aDayOn).match;
  if (isForgiven(match, now))
    return { ...match, version: match.version + 1, forgivenAt: match.version + 1, waitingSince: movedAt };
  return takeStep(game, match, { kind: "timeout" }, movedAt).match;
}

/** Applies the deadlines that have passed. */
export function catchUp(game: Game | undefined, match: Match, now: number): Match {
  let current = match;
  while (isOpen(current) && dueAt(current) <= now) {
    const next = applyDeadline(game, current, now);
    if (next === current) break;
    current = next;
  }
  return current;
}
