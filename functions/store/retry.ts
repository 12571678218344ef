import { setTimeout as sleep } from "node:timers/promises";

/** Another write came first. Nothing was written: read again and decide again. */
export class Conflict extends Error {
  override name = "Conflict";
}

/** The database cannot serve this now. A write may or may not have happened. The message is safe to log. */
export class Unavailable extends Error {
  override name = "Unavailable";
}

/** Waits a random part of a span that doubles each time, so that rivals do not collide again. */
export async function retry<Result>(
  attempts: number,
  isWorthRetrying: (error: Error) => boolean,
  work: (attempt: number) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      if (attempt === attempts || !isWorthRetrying(error as Error)) throw error;
      await sleep(Math.random() * Math.min(200, 5 * 2 ** attempt));
    }
  }
}

/** `work` must read afresh each time. */
export function retryConflicts<Result>(work: () => Promise<Result>): Promise<Result> {
  return retry(10, (error) => error instanceof Conflict, work);
}
