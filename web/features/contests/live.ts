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

/** A long season from before an upgrade takes several requests to count, so this asks until it is complete. */
export async function readSeason(
  room: string,
  query: { number?: number; stamp?: number },
  token?: string,
): Promise<SeasonReply> {
  for (;;) {
    const season = await readAsMember("GET /api/rooms/{id}/season", { id: room, query, token });
    if (season.complete) return season;
  }
}

/** A room's present season, or an earlier one by its number. */
export function useSeason(room: string, number?: number): LiveLoad<SeasonReply> {
  return useLive({ read: (stamp) => readSeason(room, { number, stamp }), topics: [{ follow: "contests", room }] }, [
    room,
    number,
  ]);
}
