// Work that is too long for one request. A job goes step by step, and keeps a cursor. Whichever request finds it due
// takes its lease and works for a slice of time. The others are told how far it has come.

import { setTimeout as sleep } from "node:timers/promises";
import type { JobProgress } from "../../shared/api/replies/fields.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import { DAY, MINUTE } from "../../shared/core/times.ts";
import type { Item, ItemKey } from "../store/item.ts";
import { dataOf, expiringItem, itemWith } from "../store/item.ts";
import { Conflict, Unavailable } from "../store/retry.ts";
import type { Write } from "../store/store.ts";
import { readData } from "../store/store.ts";
import type { Services } from "./services.ts";
import { withinTimeLimit } from "./services.ts";

/** The longest that a step may take. A worker that dies holds its job up for this long. */
export const LEASE_MS = 5000;
/** What a request keeps of its own time limit, to save the cursor and to make its reply. */
const REPLY_MS = 1000;
/** A further step begins only if it can have this long. */
const LEAST_STEP_MS = 2000;
const ASK_AGAIN_MS = 200;
/** After this many in a row the failure is reported, since trying again is not helping. */
const MOST_OVERRUNS = 3;

export interface Job<Cursor> {
  kind: string;
  id: string;
  /** The sweeper has a queue named `kind`, and finishes the job if nobody watches it. Otherwise it is dropped in a day. */
  isSwept?: true;
  /** How many things there are to do. It is asked once, for the progress bar. */
  size(): Promise<number>;
  /** A short piece of work, safe to repeat. It gives undefined when the job is finished. A refusal ends the job. */
  step(services: Services, cursor: Cursor | undefined): Promise<Step<Cursor> | undefined>;
}

export interface Step<Cursor> {
  cursor: Cursor;
  /** How many of the job's things this step did. */
  did: number;
}

export interface Unfinished {
  progress: JobProgress;
  /** Another request is working on it. */
  isBusy: boolean;
}

interface JobRecord<Cursor> extends JobProgress {
  version: number;
  cursor?: Cursor;
  leasedUntil: number;
  /** How many steps in a row have run out of time. */
  overruns?: number;
}

export const jobKey = ({ kind, id }: Pick<Job<unknown>, "kind" | "id">): ItemKey => ({
  pk: `job#${kind}#${id}`,
  sk: "job",
});

function jobItem(job: Job<unknown>, record: JobRecord<unknown>, now: number): Item {
  const item = job.isSwept
    ? { ...itemWith(jobKey(job), record), queue: job.kind, due: `${ascending(now + MINUTE)}.${job.id}` }
    : expiringItem(jobKey(job), record, now + DAY);
  return { ...item, version: record.version };
}

/**
 * The write that begins a job afresh, to be made together with what calls for it, so that no crash can lose the job.
 * A step that is under way keeps its lease, but can no longer save its cursor.
 */
export async function restartWrite({ store, now }: Services, job: Job<unknown>): Promise<Write> {
  const { version = 0, leasedUntil = 0 } = (await readData<JobRecord<unknown>>(store, jobKey(job))) ?? {};
  const record = { version: version + 1, done: 0, total: await job.size(), leasedUntil };
  return { item: jobItem(job, record, now()), seen: version || null };
}

const unfinished = ({ done, total }: JobProgress, isBusy: boolean): Unfinished => ({
  progress: { done: Math.min(done, total), total },
  isBusy,
});

const msForStep = ({ store }: Services): number => Math.min(LEASE_MS, (store.deadline?.msLeft ?? Infinity) - REPLY_MS);

/** The record after one more step, or undefined at the job's end. A step that runs out of time leaves the cursor where it was. */
async function afterStep<Cursor>(
  services: Services,
  job: Job<Cursor>,
  record: JobRecord<Cursor>,
): Promise<JobRecord<Cursor> | undefined> {
  const limitMs = msForStep(services);
  const startedAt = performance.now();
  try {
    const step = await withinTimeLimit(services, (timed) => job.step(timed, record.cursor), limitMs);
    return step && { ...record, cursor: step.cursor, done: record.done + step.did, overruns: 0 };
  } catch (error) {
    // Retries stop a little before the limit.
    const ranOutOfTime = performance.now() - startedAt > limitMs * 0.8;
    const overruns = (record.overruns ?? 0) + 1;
    const mayPassLater = ranOutOfTime && (error instanceof Conflict || error instanceof Unavailable);
    if (mayPassLater && overruns <= MOST_OVERRUNS) return { ...record, overruns };
    throw error;
  }
}

/** Takes the job's lease if it is free, and does steps for as long as `hasTime` says, and at least one. */
async function takeTurn<Cursor>(
  services: Services,
  job: Job<Cursor>,
  hasTime: () => boolean,
): Promise<Unfinished | undefined> {
  const { store, now } = services;
  const stored = await store.get(jobKey(job));
  let record: JobRecord<Cursor> = stored
    ? dataOf(stored)
    : { version: 0, done: 0, total: await job.size(), leasedUntil: 0 };
  if (record.leasedUntil > now()) return unfinished(record, true);

  /** False if another request has taken the lease. */
  async function save(leasedUntil: number): Promise<boolean> {
    const seen = record.version || null;
    record = { ...record, leasedUntil, version: record.version + 1 };
    return store.write([{ item: jobItem(job, record, now()), seen }]).then(
      () => true,
      (error) => (error instanceof Conflict ? false : Promise.reject(error)),
    );
  }

  do {
    if (!(await save(now() + LEASE_MS))) return unfinished(record, true);
    const next = await afterStep(services, job, record).catch(async (error) => {
      await (error instanceof Refusal ? store.delete(jobKey(job)) : save(0));
      throw error;
    });
    if (!next) return void (await store.delete(jobKey(job)));
    record = next;
  } while (hasTime());
  await save(0);
  return unfinished(record, false);
}

/** Works on a job for as long as `services.slice` says, and gives what is left of it, if anything. */
export async function workOn<Cursor>(services: Services, job: Job<Cursor>): Promise<Unfinished | undefined> {
  const { slice, now } = services;
  const endsAt = now() + slice.ms;
  const hasTime = (): boolean => now() < endsAt && msForStep(services) >= LEAST_STEP_MS;
  for (;;) {
    const left = await takeTurn(services, job, hasTime);
    if (!left?.isBusy || !slice.waitsForTurn || !hasTime()) return left;
    await sleep(ASK_AGAIN_MS);
  }
}

/** For a caller who will wait this long for a job to finish, whoever works on it. */
export function waitingFor(services: Services, seconds: number): Services {
  return { ...services, slice: { ms: Math.max(services.slice.ms, seconds * 1000), waitsForTurn: seconds > 0 } };
}
