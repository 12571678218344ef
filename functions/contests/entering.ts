// "Add everyone", as a job.

import type { Contest } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Unfinished } from "../core/jobs.ts";
import { workOn } from "../core/jobs.ts";
import { digest } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { readDirectory } from "../players/directory.ts";
import { enterPlayers, formatOf } from "./progress.ts";
import { findContest, requireContest } from "./store.ts";

export const ENTERING = "entering";

const MOST_ENTERED = 1000;

interface Cursor {
  /** The last id that was entered. */
  after: string;
  /** A digest of the room's members when this pass over them began. If they have changed by its end, another follows. */
  members: string;
}

function explainNoRoom(error: unknown, { status }: Contest, members: number): never {
  if (!(error instanceof Refusal && error.code === "contest_full")) throw error;
  const cause = status === "waiting" ? error.message : "Too few seats are free.";
  const detail = `${cause} This room has ${members} players, so nobody was added. Let people join by themselves, or add them one by one.`;
  throw new Refusal(error.code, detail);
}

export async function enterEveryone(services: Services, contestId: string): Promise<Unfinished | undefined> {
  // A contest that has been deleted has nobody to enter. The first step then ends its job.
  const room = (await findContest(services.store, contestId))?.room;
  const directory = room ? await readDirectory(services, room) : undefined;
  const ids = directory?.names.map(directory.idOf).sort() ?? [];
  const start = { after: "", members: digest(ids.join()) };
  return workOn<Cursor>(services, {
    kind: ENTERING,
    id: contestId,
    isSwept: true,
    size: async () => ids.length,
    async step(timed, { after, members } = start) {
      if (ids.length > MOST_ENTERED)
        throw new Refusal(
          "invalid_request",
          `This room has over ${MOST_ENTERED} players. Let them join by themselves.`,
        );
      const contest = await requireContest(timed.store, contestId);
      const left = ids.filter((id) => id > after);
      const batch = left.slice(0, formatOf(timed, contest).mostEnteredAtOnce);
      await enterPlayers(timed, contest, batch).catch((error) => explainNoRoom(error, contest, ids.length));
      if (batch.length < left.length) return { cursor: { after: batch.at(-1) as string, members }, did: batch.length };
      return members === start.members ? undefined : { cursor: start, did: batch.length };
    },
  });
}
