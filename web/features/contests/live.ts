import { useEffect } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { serverNow } from "../../client/clock.ts";
import { type LiveLoad, useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";

interface ContestQuery {
  /** The big screen's key. The reply then has `joinCode`. */
  screen?: string;
  limit?: number;
  cursor?: string;
}

/** A contest that stays up to date. Read with the host's key, it includes `screenKey`. */
export function useContest(id: string, query: ContestQuery = {}): LiveLoad<ContestReply> {
  const contest = useLiveLoad(
    { follow: "contest", id },
    (stamp) => readAsMember("GET /api/contests/{id}", { id, query: { ...query, stamp } }),
    [id, JSON.stringify(query)],
  );
  useReadWhenDue(contest.value?.dueAt, contest.refresh);
  return contest;
}

export type SeasonReply = ReplyOf<"GET /api/rooms/{id}/season">;

/** A room's present season, or an earlier one by its number. */
export function useSeason(room: string, number?: number): LiveLoad<SeasonReply> {
  return useLiveLoad(
    { follow: "contests", room },
    (stamp) => readAsMember("GET /api/rooms/{id}/season", { id: room, query: { number, stamp } }),
    [room, number],
  );
}

/** A random delay of up to this long keeps a whole room's browsers from asking in the same instant. */
const JITTER_MS = 600;
const RETRY_MS = 2000;

/** The server applies a deadline only when something reads it. So this calls `read` at `dueAt`, until `dueAt` changes. */
export function useReadWhenDue(dueAt: string | null | undefined, read: () => Promise<void>): void {
  useEffect(() => {
    if (!dueAt) return;
    let stopped = false;
    let timer: ReturnType<typeof setTimeout>;
    const jitter = Math.random() * JITTER_MS;
    const left = (): number => Date.parse(dueAt) + jitter - serverNow();
    // Waits in short steps, since the clock may be corrected or the device may sleep meanwhile.
    const check = async (): Promise<void> => {
      if (left() <= 0 && !document.hidden) await read();
      if (!stopped) timer = setTimeout(check, left() > 0 ? Math.min(left(), RETRY_MS) : RETRY_MS);
    };
    timer = setTimeout(check, jitter);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [dueAt]);
}
