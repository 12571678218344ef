import { advanceById } from "./contests/progress.ts";
import { type Hall, type HallOptions, openHall, withinDeadline } from "./hall.ts";
import { currentMatch } from "./ledger.ts";
import { describeFailure, matchTagOf } from "./log.ts";
import { QUEUES, type Queue } from "./store/item.ts";
import type { Queued } from "./store/items.ts";
import { refuseUnfinishedImport } from "./unfinished-import.ts";
import { rewriteOldCancelledMatches } from "./upgrade.ts";

const PAGE = 25;

/**
 * Applies the deadlines of matches and contests that nobody looks at, and deletes what has had its time.
 * What is dealt with leaves its queue, so a sweep cut short loses nothing.
 */
export async function sweep(options: HallOptions): Promise<{ looked: number; failed: number }> {
  const hall = openHall(options);
  const tally = { looked: 0, failed: 0 };
  const fail = (error: unknown, matchId?: string): void => {
    tally.failed++;
    hall.log({
      level: "ERROR",
      message: "sweep failed",
      matchTag: matchId && matchTagOf(matchId),
      ...describeFailure(error),
    });
  };

  /** Gives how many were due. */
  async function forEachDue(queue: Queue, work: (hall: Hall, due: Queued) => Promise<unknown>): Promise<number> {
    let count = 0;
    try {
      for (let after: string | number | undefined = 0; after !== undefined; ) {
        const page = await hall.store.queue(queue, after, PAGE);
        const due = page.filter(({ dueAt }) => dueAt <= hall.now());
        count += due.length;
        await Promise.all(
          due.map((each) =>
            withinDeadline(hall, (timedHall) => work(timedHall, each)).catch((error) => fail(error, each.id)),
          ),
        );
        after = due[PAGE - 1]?.place;
      }
    } catch (error) {
      fail(error);
    }
    return count;
  }

  let expired = 0;
  try {
    await refuseUnfinishedImport(hall.store);
    for (const queue of QUEUES)
      tally.looked += await forEachDue(queue, (timedHall, { id }) => currentMatch(timedHall, id));
    await forEachDue("contests", (timedHall, { id }) => advanceById(timedHall, id));
    await rewriteOldCancelledMatches(hall.store).catch(fail);
    expired = await forEachDue("cancelled", ({ store }, due) => store.deleteExpired(due));
  } catch (error) {
    fail(error);
  }
  hall.log({ level: "INFO", message: "swept", ...tally, expired });
  return tally;
}
