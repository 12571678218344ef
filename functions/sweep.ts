import { causeOf, type HallOptions, openHall } from "./hall.ts";
import { currentMatch } from "./ledger.ts";
import { QUEUES } from "./store/items.ts";
import { retryConflicts } from "./store/retry.ts";

const PAGE = 25;

/** Applies the deadlines of matches that nobody looks at. What ends leaves its queue, so a sweep cut short loses nothing. */
export async function sweep(options: HallOptions): Promise<{ looked: number; failed: number }> {
  const hall = openHall(options);
  const tally = { looked: 0, failed: 0 };
  const fail = (error: unknown, matchId?: string): void => {
    tally.failed++;
    hall.log({ level: "ERROR", message: "sweep failed", matchId, cause: causeOf(error) });
  };

  async function sweepQueue(queue: (typeof QUEUES)[number]): Promise<void> {
    for (let after: string | number | undefined = 0; after !== undefined; ) {
      const page = await hall.store.queue(queue, after, PAGE);
      const due = page.filter(({ dueAt }) => dueAt <= hall.now());
      tally.looked += due.length;
      await Promise.all(
        due.map(({ id }) => retryConflicts(() => currentMatch(hall, id)).catch((error) => fail(error, id))),
      );
      after = due[PAGE - 1]?.place;
    }
  }

  for (const queue of QUEUES) await sweepQueue(queue).catch(fail);
  hall.log({ level: "INFO", message: "swept", ...tally });
  return tally;
}
