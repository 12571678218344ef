import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { findingsOf } from "../../shared/dice-lab/findings.ts";
import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { formatOf } from "../contests/progress.ts";
import { contestNotFound, entrantsOf, findContest } from "../contests/store.ts";
import { inBatches } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";
import { findPlayer, membersOf, playerNamed } from "../players/store.ts";
import type { Store } from "../store/store.ts";

// The dice lab's charts. They read the counts that each settlement stores, and never replay a match.

type Lab = ReplyOf<"GET /api/rooms/{id}/dice">;

/** A room's chart reads each of its players, so a larger room gets none. */
export const MOST_CHARTED_PLAYERS = 500;
const READS_AT_ONCE = 32;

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

async function contestLab(services: Services, contest: Contest): Promise<Lab> {
  const { id, title } = contest;
  const tables = formatOf(services, contest).scheduling?.tablesOf(contest);
  // A removed player's row is left out, so that the chart agrees with the CSV file, which can no longer find their matches.
  const members =
    tables?.map(({ result }) => result) ?? (await entrantsOf(services.store, id)).filter(({ removed }) => !removed);
  return labOf(
    title,
    members.map((member) => member?.rolls),
  );
}

async function roomLab(services: Services, room: Room): Promise<Lab> {
  const title = room.title ?? services.title;
  const members = await membersOf(services.store, room.id, MOST_CHARTED_PLAYERS + 1);
  if (members.length > MOST_CHARTED_PLAYERS) {
    const withheld = `More than ${MOST_CHARTED_PLAYERS} play here: too many to add up, so there is no verdict. Each player and contest still has a chart.`;
    return { title, dice: [], withheld };
  }
  const ids = members.map(({ id }) => id).sort();
  const counts = new Map<string, RollCounts | undefined>();
  await inBatches(ids, READS_AT_ONCE, async (id) =>
    counts.set(id, (await findPlayer(services.store, id))?.rolls?.counts),
  );
  return labOf(
    title,
    ids.map((id) => counts.get(id)),
  );
}

async function diceLab(
  services: Services,
  room: Room,
  { player, contest }: { player?: string; contest?: string },
): Promise<Lab> {
  if (player !== undefined && contest !== undefined) {
    throw new Refusal("invalid_request", '"player" does not go with "contest". Send one or the other.');
  }
  if (contest !== undefined) return contestLab(services, await contestIn(services.store, room.id, contest));
  if (player === undefined) return roomLab(services, room);
  const { name, rolls } = await playerNamed(services.store, player, room.id);
  return labOf(name, [rolls?.counts]);
}

export const diceChartRoutes = {
  "GET /api/rooms/{id}/dice": async ({ room, query }, services) => ({ body: await diceLab(services, room, query) }),
} satisfies Partial<Handlers>;
