import type { ContestReply } from "../../../../shared/api/replies/contests.ts";
import type { BodyOf } from "../../../../shared/api/routes/index.ts";
import { call } from "../../../client/api.ts";
import type { HostedContestProps } from "../../contests/format.ts";
import { finishJob } from "../jobs.ts";

type ContestJob = "everyone" | "end";

export const contestJob = (what: ContestJob, id: string): string => `${what} ${id}`;

/** Enters everyone in a contest, or ends it, and then reads it again. */
export async function runContestJob(
  { contest: { id }, token, refresh }: HostedContestProps,
  what: ContestJob,
): Promise<void> {
  await finishJob(contestJob(what, id), (query) => call(`POST /api/contests/{id}/${what}`, { id, token, query }));
  await refresh();
}

/** Changes a contest, and then reads it again. */
export async function changeContest(
  { contest: { id }, token, refresh }: HostedContestProps,
  body: BodyOf<"POST /api/contests/{id}">,
): Promise<void> {
  await call("POST /api/contests/{id}", { id, token, body });
  await refresh();
}

export const enterPlayer = ({ contest: { id }, token }: HostedContestProps, name: string): Promise<ContestReply> =>
  call("POST /api/contests/{id}/enter", { id, token, body: { name } });
