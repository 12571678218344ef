// The requests that run a contest with real dice.

import type { ContestReply } from "../../shared/api/replies/contests.ts";
import type { BodyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { entryOf } from "../../shared/contests/real-dice.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import type { RealTables } from "../core/contest-format.ts";
import type { Services } from "../core/services.ts";
import { Conflict, retryConflicts, Unavailable } from "../store/retry.ts";
import { currentContest, formatOf, showContest } from "./progress.ts";
import { contestNotFound } from "./store.ts";

/** Undefined unless the contest is played with real dice. */
export function findRealTables(services: Services, contest: Contest): RealTables<Services, Contest> | undefined {
  return contest.realDice && formatOf(services, contest).realTables;
}

function requireRealTables(services: Services, contest: Contest): RealTables<Services, Contest> {
  const tables = findRealTables(services, contest);
  if (tables) return tables;
  throw new Refusal("invalid_request", "This contest is not played with real dice, so the hall runs it by itself.");
}

async function requireCurrent(services: Services, id: string): Promise<Contest> {
  const contest = await currentContest(services, id);
  if (!contest) throw contestNotFound();
  return contest;
}

/** `playerId` is left out for the host. `firstRead` is the contest as the request found it. */
export async function enterResult(
  services: Services,
  firstRead: Contest,
  body: BodyOf<"POST /api/contests/{id}/results">,
  playerId?: string,
): Promise<ContestReply> {
  const tables = requireRealTables(services, firstRead);
  const { round, table } = body;
  const replaces = body.replaces ? entryOf(body.replaces) : tables.entryAt(firstRead, body);
  const sent = { round, table, entry: entryOf(body), replaces, playerId };
  // Conflicts are retried here. If the whole request ran again, it would take a rival's result for the one to correct.
  return retryConflicts(services.store, async () => {
    const entered = await tables.enterResult(services, await requireCurrent(services, firstRead.id), sent);
    return showContest(services, entered, { playerId, askedBy: playerId ?? "host" });
  }).catch((error) => {
    throw error instanceof Conflict ? new Unavailable("A contest changed too often to take a result.") : error;
  });
}

/** The contest as it now stands, and the fields that change as the host rings the bell or starts a round. */
export async function directRounds(
  services: Services,
  read: Contest,
  room: Room,
  { bell, startRound }: BodyOf<"POST /api/contests/{id}">,
): Promise<[Contest, Partial<Contest>]> {
  if (!bell && !startRound) return [read, {}];
  const tables = requireRealTables(services, read);
  const contest = await requireCurrent(services, read.id);
  const rung = bell ? tables.ringBell(contest, bell) : {};
  return [contest, { ...rung, ...(startRound && tables.startRound({ ...contest, ...rung }, startRound, room)) }];
}
