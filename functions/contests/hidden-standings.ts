import type { ContestReply } from "../../shared/api/replies/contests.ts";
import type { Services } from "../core/services.ts";
import { type Admission, seesBoards } from "../http/request.ts";
import { formatOf } from "./progress.ts";

/**
 * Hidden boards leave a contest's standings to the host, and to the big screen, which the host chooses to show.
 * A contest with rounds stays whole: its players need its tables, and those say who won.
 */
export function contestSeenBy(services: Services, admission: Admission, contest: ContestReply): ContestReply {
  const isShown = seesBoards(admission) || admission.reader.kind === "screen" || !contest.startedAt;
  if (isShown || formatOf(services, contest).scheduling) return contest;
  const own = contest.own && { ...contest.own, place: null };
  return { ...contest, standings: [], unranked: [], nextCursor: null, own, standingsHidden: true };
}
