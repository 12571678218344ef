import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { type LiveLoad, useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";
import { useReadWhenDue } from "./due.ts";

export interface ContestQuery {
  /** A name. The reply then has `own`. */
  player?: string;
  /** The big screen's key. The reply then has `joinCode`. */
  screen?: string;
  limit?: number;
  cursor?: string;
}

/** A contest that stays up to date. On the desk, the reply has `screenKey`. */
export function useContest(id: string, query: ContestQuery = {}): LiveLoad<ContestReply> {
  const contest = useLiveLoad(
    { follow: "contest", id },
    (stamp) => readAsMember("GET /api/contests/{id}", { id, query: { ...query, stamp } }),
    [id, JSON.stringify(query)],
  );
  useReadWhenDue(contest.value?.dueAt, contest.refresh);
  return contest;
}

/** A room's present season, or an earlier one by its number. */
export function useSeason(room: string, number?: number): LiveLoad<ReplyOf<"GET /api/rooms/{id}/season">> {
  return useLiveLoad(
    { follow: "contests", room },
    (stamp) => readAsMember("GET /api/rooms/{id}/season", { id: room, query: { number, stamp } }),
    [room, number],
  );
}
