// Checks the totals against the documents that they add up, and has them counted afresh.

import { isDeepStrictEqual } from "node:util";
import type { NamedScore, SeasonTotal } from "../../shared/contests/places.ts";
import { withPoints } from "../../shared/contests/places.ts";
import { findingsOf } from "../../shared/dice-lab/findings.ts";
import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import { formatOf } from "../contests/progress.ts";
import { scoresheetPlace } from "../contests/scoresheet.ts";
import type { Season } from "../contests/season-totals.ts";
import { earnsPoints, MOST_RANKED, seasonsPartition } from "../contests/season-totals.ts";
import { contestIdsIn, entrantsOf, findContest } from "../contests/store.ts";
import { inBatches } from "../core/batches.ts";
import { jobKey } from "../core/jobs.ts";
import type { Services } from "../core/services.ts";
import { BACKFILL, directoryPlace, MOST_IN_DIRECTORY } from "../players/directory.ts";
import { findNamed } from "../players/names.ts";
import { membersOf } from "../players/store.ts";
import { findRoom } from "../rooms/store.ts";
import type { Item } from "../store/item.ts";
import { Damaged, dataOf } from "../store/item.ts";
import type { Store } from "../store/store.ts";
import { deleteAll } from "../store/store.ts";
import type { TallyPlace } from "../store/tally.ts";
import { deleteTally, isComplete, partsOf, readTally } from "../store/tally.ts";

const READS_AT_ONCE = 32;

const facesIn = (counts: RollCounts[]): string[] =>
  findingsOf(counts).map(({ kind, observed }) => `${kind} ${observed}`);
const linesOf = (rows: (NamedScore & { exit?: string })[]): string[] =>
  rows.map(({ name, score, played, exit }) => `${name} ${score} ${played} ${exit}`);
const areAlike = (one: string[], other: string[]): boolean => isDeepStrictEqual(one.toSorted(), other.toSorted());

/** People may play meanwhile, so a total that seems wrong is a fault only if it has not changed during its check. */
async function isWrong(read: () => Promise<Item[]>, isTrue: (items: Item[]) => Promise<boolean>): Promise<boolean> {
  try {
    const items = await read();
    return !(await isTrue(items)) && isDeepStrictEqual(await read(), items);
  } catch (error) {
    if (error instanceof Damaged) return true;
    throw error;
  }
}

function isTallyWrong<Part>(
  store: Store,
  place: TallyPlace<Part>,
  isTrue: (parts: Part[]) => Promise<boolean>,
): Promise<boolean> {
  return isWrong(
    async () => (await readTally(store, place)).items,
    async (items) => {
      const parts = partsOf({ ...place, items });
      return !isComplete({ ...place, items }) || isTrue(parts);
    },
  );
}

function isDirectoryWrong(store: Store, roomId: string): Promise<boolean> {
  return isTallyWrong(store, directoryPlace(roomId), async (parts) => {
    if (parts.some(({ isFull }) => isFull)) return true;
    const listed = new Set(parts.flatMap(({ names }) => names));
    const members = (await membersOf(store, roomId, MOST_IN_DIRECTORY)).map(({ name }) => name);
    const counts: RollCounts[] = [];
    let isListedRightly = true;
    await inBatches(new Set([...listed, ...members]), READS_AT_ONCE, async (name) => {
      const player = await findNamed(store, roomId, name);
      if (listed.has(name)) counts.push(player?.rolls?.counts ?? {});
      if (!player?.removing && listed.has(name) !== Boolean(player)) isListedRightly = false;
    });
    return isListedRightly && areAlike(facesIn(parts.map(({ rolls }) => rolls)), facesIn(counts));
  });
}

function isScoresheetWrong(store: Store, contestId: string): Promise<boolean> {
  return isTallyWrong(store, scoresheetPlace(contestId), async (parts) => {
    const entrants = await entrantsOf(store, contestId);
    const counts = entrants.filter(({ removed }) => !removed).map(({ rolls = {} }) => rolls);
    return (
      areAlike(linesOf(parts.flatMap(({ scores }) => scores)), linesOf(entrants)) &&
      areAlike(facesIn(parts.map(({ rolls }) => rolls)), facesIn(counts))
    );
  });
}

async function isSeasonTrue(services: Services, season: Season, contestIds: Set<string>): Promise<boolean> {
  if (season.totals.length === MOST_RANKED) return true;
  let totals: SeasonTotal[] = [];
  for (const id of contestIds) {
    const contest = season.uncounted.includes(id) ? undefined : await findContest(services.store, id);
    if (contest?.season !== season.number || contest.startedAt === null || !earnsPoints(contest)) continue;
    const places = await formatOf(services, contest).finalPlaces(services, contest);
    totals = withPoints(totals, places, 1, contest.realDice);
  }
  const lineOf = ({ tag, score, played, realDice }: SeasonTotal): string => `${tag} ${score} ${played} ${realDice}`;
  const [stored, recounted] = [new Set(season.totals.map(lineOf)), new Set(totals.map(lineOf))];
  const differing = [...season.totals, ...totals].filter(
    (row) => !stored.has(lineOf(row)) || !recounted.has(lineOf(row)),
  );
  // A removal takes a player out of the contests first, and then out of the season.
  for (const { name } of differing) if (!(await findNamed(services.store, season.room, name))?.removing) return false;
  return true;
}

/** The faults in a room's totals. A total that has yet to be counted has none. */
export async function totalsFaults(services: Services, roomId: string): Promise<string[]> {
  const { store } = services;
  const contestIds = await contestIdsIn(store, roomId);
  const wrong = (await isDirectoryWrong(store, roomId)) ? ["its directory"] : [];
  for (const id of contestIds) if (await isScoresheetWrong(store, id)) wrong.push(`the scoresheet of contest ${id}`);
  async function areTrue(items: Item[]): Promise<boolean> {
    for (const season of items.map(dataOf<Season>))
      if (!(await isSeasonTrue(services, season, contestIds))) return false;
    return true;
  }
  if (!wrong.length && (await isWrong(() => store.query({ partition: seasonsPartition(roomId) }), areTrue)))
    wrong.push("a season");
  const room = await findRoom(store, roomId);
  if (!room || room.deleting) return [];
  return wrong.map((what) => `In the room ${roomId}, ${what} does not add up. Mend it with: npx dice-hall recount`);
}

/** Deletes a room's totals, even damaged ones. Each is counted again when it is next read. */
export async function resetTotals(store: Store, roomId: string): Promise<void> {
  await deleteTally(store, directoryPlace(roomId), jobKey({ kind: BACKFILL, id: roomId }));
  // The seasons go after the scoresheets, from which they are counted.
  for (const id of await contestIdsIn(store, roomId)) await deleteTally(store, scoresheetPlace(id));
  await deleteAll(store, await store.query({ partition: seasonsPartition(roomId) }));
}
