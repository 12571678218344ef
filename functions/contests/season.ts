// Nothing of a season is stored but its number. Its standings are added up from its contests' results.

import { showStanding } from "../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { ContestSummary } from "../../shared/contests/contest.ts";
import type { Placed } from "../../shared/contests/places.ts";
import { seasonOf } from "../../shared/contests/places.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { seasonIn } from "../../shared/rooms/room.ts";
import { inBatches } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import type { Store } from "../store/store.ts";
import { formatOf, withEndsApplied } from "./progress.ts";
import { contestsIn } from "./store.ts";

/** Only this many of a room's newest contests count towards its seasons. */
const MOST_IN_SEASONS = 1000;
const READS_AT_ONCE = 16;

export async function contestsStartedIn(store: Store, room: Room, season: number): Promise<ContestSummary[]> {
  const contests = await contestsIn(store, room.id, MOST_IN_SEASONS);
  return contests.filter((contest) => contest.season === season && contest.startedAt !== null);
}

export async function showSeason(
  services: Services,
  room: Room,
  number = seasonIn(room),
): Promise<ReplyOf<"GET /api/rooms/{id}/season">> {
  const contests = await withEndsApplied(services, await contestsStartedIn(services.store, room, number));
  const counting = contests.filter(({ status, practice }) => status === "finished" && !practice);
  const results: Placed[][] = [];
  await inBatches(counting, READS_AT_ONCE, async (contest) =>
    results.push(await formatOf(services, contest).finalPlaces(services, contest.id)),
  );
  return { number, latest: seasonIn(room), standings: seasonOf(results).map(showStanding) };
}
