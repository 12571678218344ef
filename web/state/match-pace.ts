import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { QUICK_POLL_MS, SLOW_POLL_MS } from "../client/polling.ts";

const FASTEST_POLL_MS = 1000;
const REMATCH_WITHIN_MS = 600_000;
const BEAT_MS = 750;
const LONGEST_CATCH_UP_MS = 7000;

type Timed = Pick<MatchReply, "secondsPerMove">;

const countdownOf = ({ secondsPerMove }: Timed): number => (secondsPerMove || Infinity) * 1000;

/**
 * Milliseconds between reads of an open match whose next change will come from another device. Without pushes they
 * begin fast, and slow down as the match stays quiet. With pushes, a lost one must not cost anyone their turn.
 */
export function pollWhileWaiting(
  match: Timed & Pick<MatchReply, "status">,
  isPushed: boolean,
  quietMs: number,
): number {
  if (!isPushed) return Math.min(QUICK_POLL_MS, Math.max(FASTEST_POLL_MS, quietMs / 10));
  return match.status === "waiting" ? QUICK_POLL_MS : Math.min(SLOW_POLL_MS, countdownOf(match) / 2);
}

/** Milliseconds to show each of the `events` that the screen is behind by. In all, at most a quarter of a countdown. */
export function beatPause(match: Timed, events: number): number {
  return Math.min(BEAT_MS, Math.min(LONGEST_CATCH_UP_MS, countdownOf(match) / 4) / events);
}

/** Whether a match is worth following. For a while after its end, someone may still ask for a rematch. */
export function mayChange({ status, endedAt, seats }: MatchReply, now: number): boolean {
  if (status !== "finished") return status !== "cancelled";
  const people = seats.filter(({ holder }) => holder === "person").length;
  return people > 1 && now - Date.parse(endedAt ?? "") < REMATCH_WITHIN_MS;
}
