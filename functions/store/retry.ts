/** How long an owner's command retries one call: enough to outlast a throttle of half a minute. */
export const COMMAND_TIME_LIMIT_MS = 45_000;

/** When reads contradict each other this many times, the data is damaged, and reading again will not help. */
const MAX_ATTEMPTS_ON_CONTRADICTION = 10;

/** Another write came first. Nothing was written: read again and decide again. */
export class Conflict extends Error {
  override name = "Conflict";
}

/** A conflict that the database found, because a write's condition failed. */
export class ConditionFailed extends Conflict {}

/** The database cannot serve this now. A write may or may not have happened. The message is safe to log. */
export class Unavailable extends Error {
  override name = "Unavailable";
}

/** The time by which some work must be done, retries included. */
export class Deadline {
  readonly limitMs: number;
  /** The error that caused the latest retry. It is the one to report if the time runs out. */
  lastFailure: Error | undefined;
  #endsAt: number;

  constructor(limitMs: number) {
    this.limitMs = limitMs;
    this.#endsAt = performance.now() + limitMs;
  }

  get msLeft(): number {
    return this.#endsAt - performance.now();
  }

  /** What to throw once no time is left. */
  get failure(): Error {
    return this.lastFailure ?? new Unavailable("The database did not answer in time.");
  }

  /** Fails when the time is up, even if `work` is still waiting for a reply. */
  enforce<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        // A timer may fire a moment early.
        this.#endsAt = 0;
        reject(this.failure);
      }, this.msLeft);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

/** How long to retry: each call for so many milliseconds, or all calls until one deadline. */
export type RetryBudget = number | Deadline;

/** Waits a random part of a span that doubles each time, so that competing requests do not collide again. */
export async function retry<Result>(
  budget: RetryBudget,
  isWorthRetrying: (error: Error, attempt: number) => boolean,
  work: (attempt: number) => Promise<Result>,
): Promise<Result> {
  const deadline = budget instanceof Deadline ? budget : new Deadline(budget);
  for (let attempt = 1; ; attempt++) {
    if (deadline.msLeft <= 0) throw deadline.failure;
    try {
      return await work(attempt);
    } catch (error) {
      const pauseMs = Math.random() * Math.min(deadline.limitMs / 10, 5 * 2 ** attempt);
      if (!isWorthRetrying(error as Error, attempt) || pauseMs >= deadline.msLeft) throw error;
      deadline.lastFailure = error as Error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}

function isTransientConflict(error: Error, attempt: number): boolean {
  return error instanceof ConditionFailed || (error instanceof Conflict && attempt < MAX_ATTEMPTS_ON_CONTRADICTION);
}

/** Runs `work` again after each conflict, until the store's deadline. `work` must read afresh each time. */
export function retryConflicts<Result>(store: { deadline?: Deadline }, work: () => Promise<Result>): Promise<Result> {
  return retry(store.deadline ?? COMMAND_TIME_LIMIT_MS, isTransientConflict, work);
}
