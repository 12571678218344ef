// The dice lab's charts. They read the counts that each settlement stores, and never replay a match.

import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isoTime } from "../../shared/core/times.ts";
import { findingsOf } from "../../shared/dice-lab/findings.ts";
import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { formatOf } from "../contests/progress.ts";
import { readScoresheet } from "../contests/scoresheet.ts";
import { contestNotFound, findContest } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import type { Admission, Reader } from "../http/request.ts";
import type { Handlers } from "../http/serve.ts";
import { MOST_IN_DIRECTORY, readDirectory } from "../players/directory.ts";
import { playerNamed } from "../players/names.ts";
import type { Store } from "../store/store.ts";

type Lab = ReplyOf<"GET /api/rooms/{id}/dice">;

const labOf = (title: string, members: (RollCounts | undefined)[]): Lab => ({
  title,
  dice: findingsOf(members.filter((counts) => counts !== undefined)),
  withheld: null,
});

export async function contestIn(store: Store, roomId: string, id: string): Promise<Contest> {
  const contest = await findContest(store, id);
  if (contest?.room !== roomId) throw contestNotFound();
  return contest;
}

async function contestLab(services: Services, contest: Contest, { kind }: Reader): Promise<Lab> {
  // Early on, its chart is that of the one or two who have played.
  if (contest.private && kind !== "host" && kind !== "screen")
    throw new Refusal("boards_hidden", `Only the host can see the dice of ${formatOf(services, contest).name}.`);
  const tables = formatOf(services, contest).scheduling?.tablesOf(contest);
  const parts = tables?.map(({ result }) => result) ?? (await readScoresheet(services.store, contest));
  const counts = parts.map((part) => part?.rolls);
  return { ...labOf(contest.title, counts), heldAt: isoTime(contest.startedAt ?? contest.createdAt) };
}

async function roomLab(services: Services, room: Room): Promise<Lab> {
  const title = room.title ?? services.title;
  const { rolls, isFull } = await readDirectory(services, room.id);
  if (rolls && !isFull) return labOf(title, rolls);
  const withheld = isFull
    ? `More than ${MOST_IN_DIRECTORY.toLocaleString("en")} play here: too many to add up, so there is no verdict. Each player and contest still has a chart.`
    : "The rolls from before this hall's update are still being added up. Look again in a moment.";
  return { title, dice: [], withheld };
}

async function diceLab(
  services: Services,
  { room, reader }: Admission,
  { player, contest }: { player?: string; contest?: string },
): Promise<Lab> {
  if (player !== undefined && contest !== undefined) {
    throw new Refusal("invalid_request", '"player" does not go with "contest". Send one or the other.');
  }
  if (contest !== undefined) return contestLab(services, await contestIn(services.store, room.id, contest), reader);
  if (player === undefined) return roomLab(services, room);
  const { name, rolls } = await playerNamed(services.store, player, room.id);
  return labOf(name, [rolls?.counts]);
}

export const diceChartRoutes = {
  "GET /api/rooms/{id}/dice": async (request, services) => ({ body: await diceLab(services, request, request.query) }),
} satisfies Partial<Handlers>;
