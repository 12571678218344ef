// What happens to every contest, whatever its format. As with a match, the server applies a deadline only when something
// reads the contest.

import { isDeepStrictEqual } from "node:util";
import type { ContestReply } from "../../shared/api/replies/contests.ts";
import { showSummary } from "../../shared/api/replies/contests.ts";
import type { Contest, ContestSummary } from "../../shared/contests/contest.ts";
import { contestOver, isTimeUp, NO_SEASON, summaryOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isoTimeOrNull } from "../../shared/core/times.ts";
import type { Progress, StandingsQuery } from "../core/contest-format.ts";
import { describeFailure } from "../core/log.ts";
import type { ContestFormat, Services } from "../core/services.ts";
import type { Topic } from "../push/announce.ts";
import { commit } from "../push/announce.ts";
import { retryConflicts, Unavailable } from "../store/retry.ts";
import type { Write } from "../store/store.ts";
import { countInSeason, readSeason } from "./season-totals.ts";
import { contestWrites, findContest } from "./store.ts";

export function formatOf({ formats }: Pick<Services, "formats">, contest: { format: string }): ContestFormat {
  const format = formats.find(({ id }) => id === contest.format);
  if (!format) throw new Unavailable("A contest has a format that this hall lacks. Update Dice Hall.");
  return format;
}

async function seasonWrites(services: Services, before: Contest, after: Contest): Promise<Write[]> {
  if (after.season === NO_SEASON) return [];
  if (after.startedAt === null || (before.status === after.status && before.practice === after.practice)) return [];
  const season = await readSeason(services.store, after.room, after.season);
  return [await countInSeason(services, formatOf(services, after), season, { before, after })];
}

/** Saves a change and announces it. Throws `Conflict` if the contest has changed since it was read. */
export async function changeContest<Own extends Contest>(
  services: Services,
  before: Own,
  change: Partial<Own>,
): Promise<Own> {
  const after = { ...before, ...change, version: before.version + 1 };
  const topics: Topic[] = [{ follow: "contest", id: after.id }];
  if (!isDeepStrictEqual(summaryOf(before), summaryOf(after))) topics.push({ follow: "contests", room: after.room });
  const writes = [...contestWrites({ before, after }), ...(await seasonWrites(services, before, after))];
  await commit(services, [{ writes, topics }]);
  return after;
}

export async function enterPlayers(services: Services, contest: Contest, playerIds: string[]): Promise<Contest> {
  if (isTimeUp(contest, services.now())) throw contestOver();
  return formatOf(services, contest).enter(services, contest, playerIds);
}

async function advance(services: Services, contest: Contest): Promise<Progress> {
  if (contest.status !== "playing") return { contest, dueAt: null };
  return formatOf(services, contest).advance(services, contest);
}

/** Reads a contest, and saves whatever time has changed in it. Undefined if it is gone, or its room is being deleted. */
export async function currentContest(services: Services, id: string): Promise<Contest | undefined> {
  const contest = await findContest(services.store, id);
  try {
    return contest && (await advance(services, contest)).contest;
  } catch (error) {
    if (!(error instanceof Refusal && ["room_not_found", "contest_not_found"].includes(error.code))) throw error;
  }
}

/** Advances the contest, and logs an error instead of throwing it. The next request that reads it tries again. */
export async function advanceContest(services: Services, id: string): Promise<void> {
  await retryConflicts(services.store, () => currentContest(services, id)).catch((error) =>
    services.log({ level: "ERROR", message: "contest held up", ...describeFailure(error) }),
  );
}

/** Works on the end of any listed contest whose time is up, so that the list shows it as finished. */
export function withEndsApplied(services: Services, listed: ContestSummary[]): Promise<ContestSummary[]> {
  return Promise.all(
    listed.map(async (summary) => {
      const isDue = summary.status === "playing" && (summary.endsAt ?? 0) <= services.now();
      const status = isDue ? (await currentContest(services, summary.id))?.status : undefined;
      return status ? { ...summary, status } : summary;
    }),
  );
}

/** Advances a contest that has just been read or changed, and gives it with its standings. */
export async function showContest(
  services: Services,
  read: Contest,
  query: StandingsQuery = {},
): Promise<ContestReply> {
  const { contest, dueAt, progress } = await advance(services, read);
  const standings = await formatOf(services, contest).standings(services, contest, query);
  return { ...showSummary(summaryOf(contest)), ...standings, dueAt: isoTimeOrNull(dueAt), progress };
}
