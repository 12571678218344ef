import { Refusal } from "../../shared/core/refusal.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { ENTERING, enterEveryone } from "../contests/entering.ts";
import { currentContest } from "../contests/progress.ts";
import { CONTEST_QUEUE } from "../contests/store.ts";
import { describeFailure, matchTagOf } from "../core/log.ts";
import type { Services } from "../core/services.ts";
import { withinTimeLimit } from "../core/services.ts";
import { DELETION, deleteRoom } from "../desk/deletion.ts";
import { RENAMING, renameInRecords } from "../desk/renaming.ts";
import { currentMatch } from "../matches/deadlines.ts";
import { MATCH_QUEUES } from "../matches/store.ts";
import { readDirectory } from "../players/directory.ts";
import type { Queued } from "../store/item.ts";
import { EXPIRING, queuedOf } from "../store/item.ts";
import { refuseUnfinishedImport } from "../store/notes.ts";
import type { Store } from "../store/store.ts";
import type { ServiceOptions } from "./services.ts";
import { createServices } from "./services.ts";
import { rewriteOldCancelledMatches } from "./upgrade.ts";

const PAGE = 25;
/** How long a sweep works on one job. The next sweep goes on with it. */
const JOB_MS = 40_000;

/** A job that is refused has ended, as when its contest is over, and nobody is waiting to hear why. */
function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** A queue's items in the order in which they fall due, after a sort key from an earlier page. */
export async function readQueue(store: Store, queue: string, after: string, limit: number): Promise<Queued[]> {
  return (await store.query({ index: "open", partition: queue, test: { is: ">", key: after } }, limit)).map(queuedOf);
}

/**
 * Applies the deadlines of matches and contests that nothing reads, finishes jobs that nobody watches, and deletes what has expired.
 * An item leaves its queue only once it is dealt with, so a sweep that is cut short loses nothing.
 */
export async function sweep(options: ServiceOptions): Promise<{ looked: number; failed: number }> {
  const services = createServices({ ...options, slice: { ms: JOB_MS, waitsForTurn: false } });
  const { store, log, now } = services;
  const tally = { looked: 0, failed: 0 };
  function fail(error: unknown, matchId?: string): void {
    tally.failed++;
    log({
      level: "ERROR",
      message: "sweep failed",
      matchTag: matchId && matchTagOf(matchId),
      ...describeFailure(error),
    });
  }

  /** Gives how many were due. */
  async function forEachDue(
    queue: string,
    work: (timed: Services, due: Queued) => Promise<unknown>,
    limitMs?: number,
  ): Promise<number> {
    const attempt = (due: Queued): Promise<unknown> =>
      withinTimeLimit(services, (timed) => work(timed, due), limitMs).catch((error) => fail(error, due.id));
    let count = 0;
    try {
      for (let after: string | undefined = ascending(1); after !== undefined; ) {
        const page = await readQueue(store, queue, after, PAGE);
        const due = page.filter(({ dueAt }) => dueAt <= now());
        count += due.length;
        await Promise.all(due.map(attempt));
        after = due[PAGE - 1]?.sortKey;
      }
    } catch (error) {
      fail(error);
    }
    return count;
  }

  let expired = 0;
  try {
    await refuseUnfinishedImport(store);
    for (const queue of MATCH_QUEUES)
      tally.looked += await forEachDue(queue, (timed, { id }) => currentMatch(timed, id));
    await forEachDue(CONTEST_QUEUE, (timed, { id }) => currentContest(timed, id), JOB_MS);
    await forEachDue(ENTERING, (timed, { id }) => enterEveryone(timed, id).catch(ignoreRefusal), JOB_MS);
    await forEachDue(RENAMING, (timed, { id }) => renameInRecords(timed, id).catch(ignoreRefusal), JOB_MS);
    await forEachDue(DELETION, (timed, { id }) => deleteRoom(timed, id), JOB_MS);
    // A room's directory is begun when the room is made. Nobody makes the main hall, so its directory is begun here.
    await withinTimeLimit(services, (timed) => readDirectory(timed, MAIN_ROOM), JOB_MS).catch(fail);
    await rewriteOldCancelledMatches(store).catch(fail);
    expired = await forEachDue(EXPIRING, (timed, { key }) => timed.store.delete(key));
  } catch (error) {
    fail(error);
  }
  log({ level: "INFO", message: "swept", ...tally, expired });
  return tally;
}
