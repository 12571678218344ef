import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { QUICK_POLL_MS } from "../../client/polling.ts";
import { readAsMember } from "../../client/reading.ts";
import { type LiveLoad, useLive } from "../../client/use-live.ts";

interface ContestQuery {
  /** The big screen's key. The reply then has `joinCode`. */
  screen?: string;
  limit?: number;
  cursor?: string;
}

/**
 * A contest that stays up to date. Read with the host's key, it includes `screenKey`. It is polled quickly while
 * `waitsForStart` says that the screen does.
 */
export function useContest(
  id: string,
  query: ContestQuery = {},
  waitsForStart?: (contest: ContestReply) => boolean,
): LiveLoad<ContestReply> {
  return useLive<ContestReply>(
    {
      read: (stamp) => readAsMember("GET /api/contests/{id}", { id, query: { ...query, stamp } }),
      topics: [{ follow: "contest", id }],
      dueAt: ({ dueAt }) => dueAt,
      pollMs: (contest) => (waitsForStart?.(contest) ? QUICK_POLL_MS : undefined),
    },
    [id, JSON.stringify(query)],
  );
}

export type SeasonReply = ReplyOf<"GET /api/rooms/{id}/season">;

/** A room's present season, or an earlier one by its number. */
export function useSeason(room: string, number?: number): LiveLoad<SeasonReply> {
  return useLive(
    {
      async read(stamp) {
        // A long season from before an upgrade takes several requests to count, and is not shown half counted.
        for (;;) {
          const season = await readAsMember("GET /api/rooms/{id}/season", { id: room, query: { number, stamp } });
          if (season.complete) return season;
        }
      },
      topics: [{ follow: "contests", room }],
    },
    [room, number],
  );
}
