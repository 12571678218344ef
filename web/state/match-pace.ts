import type { MatchReply } from "../../shared/api/replies/matches.ts";

const FASTEST_POLL = 1000;
const SLOWEST_POLL = 5000;
const EAGER_POLLS = 10;
const FIRST_RENEWAL = 10_000;
const SLOWEST_RENEWAL = 60_000;
const REMATCH_WITHIN = 600_000;
const BEAT = 750;
const LONGEST_CATCH_UP = 7000;
/** A longer `setTimeout` fires at once, so a device whose clock is weeks off would flood the server with reads. */
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * Milliseconds until the match should be read again, or undefined for never. Every read is billed, so polls slow down
 * as `quiet`, the count of reads that found no change, grows. A page that does not poll reads only at `dueAt`.
 */
export function nextRead(
  match: Pick<MatchReply, "dueAt">,
  polls: boolean,
  quiet: number,
  now: number,
): number | undefined {
  const poll = Math.min(SLOWEST_POLL, FASTEST_POLL * 1.2 ** Math.max(0, quiet - EAGER_POLLS));
  // Half a second late, because the page knows the server's time only to the second.
  const left = match.dueAt ? Math.min(LONGEST_TIMER, Date.parse(match.dueAt) + 500 - now) : Infinity;
  const delay = Math.min(polls ? poll : Infinity, left > 0 ? left : poll);
  return delay < Infinity ? delay : undefined;
}

type Timed = Pick<MatchReply, "secondsPerMove">;

const countdownOf = ({ secondsPerMove }: Timed): number => (secondsPerMove || Infinity) * 1000;

/** Milliseconds of silence on the socket before the page follows the match again, in case a message was lost. */
export function nextRenewal(match: Timed, quiet: number): number {
  return Math.min(SLOWEST_RENEWAL, countdownOf(match) / 2, FIRST_RENEWAL * 2 ** quiet);
}

/** Milliseconds to show each of the `events` that the screen is behind by. In all, at most a quarter of a countdown. */
export function beatPause(match: Timed, events: number): number {
  return Math.min(BEAT, Math.min(LONGEST_CATCH_UP, countdownOf(match) / 4) / events);
}

/** Whether a match is worth following. For a while after its end, someone may still ask for a rematch. */
export function mayChange({ status, endedAt, seats }: MatchReply, now: number): boolean {
  if (status !== "finished") return status !== "cancelled";
  const people = seats.filter(({ holder }) => holder === "person").length;
  return people > 1 && now - Date.parse(endedAt ?? "") < REMATCH_WITHIN;
}
