import { HOUR, MINUTE } from "../core/times.ts";
import type { ContestSummary } from "./contest.ts";

/** After this long the next lesson has probably begun, and needs the join code. */
const LONGEST_PODIUM_MS = 3 * HOUR;
/** A contest that was announced or started before the last one ended waits this long, so that the winners are seen. */
const SHORTEST_PODIUM_MS = MINUTE;

function latestBy(time: "createdAt" | "startedAt" | "endsAt", contests: ContestSummary[]): ContestSummary | undefined {
  return contests.toSorted((one, other) => (other[time] ?? 0) - (one[time] ?? 0))[0];
}

/** The contest that a room's big screen shows: the one that is on, or else the next, or else the last one's podium. */
export function contestOnScreen(contests: ContestSummary[], now: number): ContestSummary | undefined {
  const having = (status: ContestSummary["status"]): ContestSummary[] =>
    contests.filter((each) => each.status === status && !each.private);
  const playing = latestBy("startedAt", having("playing"));
  const next = latestBy("createdAt", having("waiting"));
  // One that was called off has no podium.
  const last = latestBy(
    "endsAt",
    having("finished").filter(({ startedAt }) => startedAt !== null),
  );
  const endedAt = last?.endsAt ?? -Infinity;
  if (playing) return (playing.startedAt ?? 0) < endedAt && now - endedAt < SHORTEST_PODIUM_MS ? last : playing;
  if (next && next.createdAt >= endedAt) return next;
  return now - endedAt < (next ? SHORTEST_PODIUM_MS : LONGEST_PODIUM_MS) ? last : next;
}
