/** How long a request may take. Also how long a call is retried, where nothing else is said. */
export const REQUEST_PATIENCE_MS = 4500;
/** A host's request may add or delete a whole class. The gateway waits 30 seconds. */
export const HOST_PATIENCE_MS = 25_000;
/** Enough for an owner's command to outlast a throttle of half a minute. */
export const COMMAND_PATIENCE_MS = 45_000;

const FEW_ATTEMPTS = 10;

/** Another write came first. Nothing was written: read again and decide again. */
export class Conflict extends Error {
  override name = "Conflict";
}

/** A conflict that the database found, as a write's condition failed. */
export class ConditionFailed extends Conflict {}

/** The database cannot serve this now. A write may or may not have happened. The message is safe to log. */
export class Unavailable extends Error {
  override name = "Unavailable";
}

/** The time by which some work must be done, retries included. */
export class Deadline {
  readonly patienceMs: number;
  /** Why the work was last held up, to be told if the time runs out during a call. */
  lastFailure: Error | undefined;
  #endsAt: number;

  constructor(patienceMs: number) {
    this.patienceMs = patienceMs;
    this.#endsAt = performance.now() + patienceMs;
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

/** How long to retry: each call for so many milliseconds, or all of them until one deadline. */
export type Patience = number | Deadline;

/** Waits a random part of a span that doubles each time, so that rivals do not collide again. */
export async function retry<Result>(
  deadline: Deadline,
  isWorthRetrying: (error: Error, attempt: number) => boolean,
  work: (attempt: number) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    if (deadline.msLeft <= 0) throw deadline.failure;
    try {
      return await work(attempt);
    } catch (error) {
      const pauseMs = Math.random() * Math.min(deadline.patienceMs / 10, 5 * 2 ** attempt);
      if (!isWorthRetrying(error as Error, attempt) || pauseMs >= deadline.msLeft) throw error;
      deadline.lastFailure = error as Error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}

/** Rivals may keep coming. But reads that disagree with each other time after time are damage, which does not pass. */
function isPassingConflict(error: Error, attempt: number): boolean {
  return error instanceof ConditionFailed || (error instanceof Conflict && attempt < FEW_ATTEMPTS);
}

/** `work` must read afresh each time. */
export function retryConflicts<Result>(
  work: () => Promise<Result>,
  deadline = new Deadline(COMMAND_PATIENCE_MS),
): Promise<Result> {
  return retry(deadline, isPassingConflict, work);
}
