import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { findingsOf } from "../../shared/dice-lab/findings.ts";
import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { contestNotFound, playerNamed } from "../rooms.ts";

// A chart reads the counts that settlements left behind, and never a match.

type Lab = ReplyOf<"GET /api/rooms/{id}/dice">;

/** A room's chart reads each of its players. */
export const MOST_CHARTED_PLAYERS = 500;
const READS_AT_ONCE = 32;

const labOf = (title: string, members: (RollCounts | undefined)[]): Lab => ({
  title,
  dice: findingsOf(members.filter((counts) => counts !== undefined)),
  withheld: null,
});

export async function contestIn({ store }: Pick<Hall, "store">, roomId: string, id: string): Promise<Contest> {
  const contest = await store.contests.get(id);
  if (contest?.room !== roomId) throw contestNotFound();
  return contest;
}

async function contestLab({ store }: Hall, { id, title, party }: Contest): Promise<Lab> {
  // The CSV cannot find a removed player's matches, which only their ledger listed.
  const members = party
    ? party.rounds.flat().map(({ result }) => result)
    : (await store.contests.entrants(id)).filter(({ removed }) => !removed);
  return labOf(
    title,
    members.map((member) => member?.rolls),
  );
}

async function roomLab(hall: Hall, room: Room): Promise<Lab> {
  const title = room.title ?? hall.title;
  const members = await hall.store.rooms.members(room.id, MOST_CHARTED_PLAYERS + 1);
  if (members.length > MOST_CHARTED_PLAYERS) {
    const withheld = `More than ${MOST_CHARTED_PLAYERS} play here: too many to add up, so there is no verdict. Each player and contest still has a chart.`;
    return { title, dice: [], withheld };
  }
  const ids = members.map(({ id }) => id).sort();
  const counts = new Map<string, RollCounts | undefined>();
  await inBatches(ids, READS_AT_ONCE, async (id) => counts.set(id, (await hall.store.player(id))?.rolls?.counts));
  return labOf(
    title,
    ids.map((id) => counts.get(id)),
  );
}

export async function diceLab(
  hall: Hall,
  room: Room,
  { player, contest }: { player?: string; contest?: string },
): Promise<Lab> {
  if (player !== undefined && contest !== undefined) {
    throw new Refusal("invalid_request", '"player" does not go with "contest". Send one or the other.');
  }
  if (contest !== undefined) return contestLab(hall, await contestIn(hall, room.id, contest));
  if (player === undefined) return roomLab(hall, room);
  const { name, rolls } = await playerNamed(hall, player, room.id);
  return labOf(name, [rolls?.counts]);
}
