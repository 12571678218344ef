import type { Game } from "../engine/game.ts";
import { cancel, isOpen, type Match, takeStep } from "./match.ts";
import { DAY, HOUR, MINUTE } from "./times.ts";

/** The sweeper looks at a match every five minutes, so only an outage leaves one unseen for longer than this. */
const LONGEST_UNSEEN = 10 * MINUTE;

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
    const at = now - dueAt(match) > LONGEST_UNSEEN ? movedAt : dueAt(match);
    return takeStep(game, match, { kind: "tick" }, at).match;
  }
  if (pause || !match.secondsPerMove) return takeStep(game, match, { kind: "expire" }, aDayOn).match;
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
