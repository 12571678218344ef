// A contest's partition holds its own item, a row for each entrant, and the counters that `findTable` keeps.
// One that has a `due` time also has an item that lists it until it ends.

import type { Contest, ContestSummary } from "../../shared/contests/contest.ts";
import { hasSetEnd, summaryOf } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { ascending, descending, isId } from "../../shared/core/stored-fields.ts";
import type { Player } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { contentsItem, idsInContents } from "../rooms/contents.ts";
import type { Item, ItemKey } from "../store/item.ts";
import { dataOf, entryOf, itemWith } from "../store/item.ts";
import type { Range, Store, Update, Write } from "../store/store.ts";
import { deleteAll, readData } from "../store/store.ts";

/** The sweeper's queue of running contests. */
export const CONTEST_QUEUE = "contests";

const keyIn = (contestId: string, sk: string): ItemKey => ({ pk: `contest#${contestId}`, sk });
export const contestKey = (id: string): ItemKey => keyIn(id, "contest");
const entrantKey = (contestId: string, id: string): ItemKey => keyIn(contestId, `entrant#${id}`);
const contestListOf = (roomId: string): string => inRoom(roomId, "@contests");
const dueListOf = (roomId: string): string => inRoom(roomId, "@due");
const standingsOf = (contestId: string): Range => ({ index: "boards", partition: `@contest#${contestId}` });

export const tableCounterKey = (contestId: string, kind: string): ItemKey => keyIn(contestId, `finder#${kind}`);

/** Puts the newest first in a room's list of contests. */
export const contestSortKey = ({ createdAt, id }: ContestSummary): string => `${descending(createdAt)}.${id}`;

/** Puts the best first, then those who have not played, and last those who are out. */
export function scoreSortKey({ played, score, exit }: Pick<Entrant, "played" | "score" | "exit">): string {
  if (exit) return "2";
  return played ? `0.${descending(score)}` : "1";
}

function contestItem(contest: Contest): Item {
  const { id, version, room, status, startedAt, endsAt } = contest;
  // A contest with no set length may need to advance at any time, so every sweep looks at it.
  const due = `${ascending((hasSetEnd(contest) ? endsAt : startedAt) ?? 0)}.${id}`;
  return {
    ...itemWith(contestKey(id), contest),
    version,
    board: contestListOf(room),
    standing: contestSortKey(contest),
    entry: JSON.stringify(summaryOf(contest)),
    ...(status === "playing" && { queue: CONTEST_QUEUE, due }),
  };
}

/** An item has one place in the index, so the list of what is due takes a second. The contest's end takes it off. */
function dueItem(contest: Contest): Item {
  const { standing, entry } = contestItem(contest);
  const listing = contest.status === "playing" && { board: dueListOf(contest.room), standing, entry };
  return { ...itemWith(keyIn(contest.id, "due"), {}), ...listing };
}

export function contestWrites({ before, after }: Update<Contest>): Write[] {
  const writes: Write[] = [{ item: contestItem(after), seen: before?.version ?? null }];
  if (!before) writes.push({ item: contentsItem(after.room, "contest", after.id) });
  if (after.due !== undefined) writes.push({ item: dueItem(after) });
  return writes;
}

export function entrantWrite({ before, after }: Update<Entrant>): Write {
  const { contestId, id, version } = after;
  const item = {
    ...itemWith(entrantKey(contestId, id), after),
    version,
    board: standingsOf(contestId).partition,
    standing: `${scoreSortKey(after)}.${id}`,
    entry: JSON.stringify({ ...after, rolls: undefined }),
  };
  return { item, seen: before?.version ?? null };
}

export const contestNotFound = (): Refusal =>
  new Refusal("contest_not_found", "There is no such contest. Check the link.");

export async function findContest(store: Store, id: string): Promise<Contest | undefined> {
  return isId(id) ? readData(store, contestKey(id)) : undefined;
}

export async function requireContest(store: Store, id: string): Promise<Contest> {
  const contest = await findContest(store, id);
  if (!contest) throw contestNotFound();
  return contest;
}

/** Refuses a contest of another room than the player's. */
export async function requireContestOf(store: Store, player: Player, id: string): Promise<Contest> {
  const contest = await requireContest(store, id);
  if (contest.room === roomOf(player)) return contest;
  throw new Refusal("wrong_room", `This contest is in another room, where ${player.name} does not play.`);
}

/** Newest first, after a `contestSortKey`. It comes from an index, and so may lag. */
export async function contestsIn(
  store: Store,
  roomId: string,
  limit?: number,
  after?: string,
): Promise<ContestSummary[]> {
  const test = after === undefined ? undefined : ({ is: ">", key: after } as const);
  const listed = await store.query({ index: "boards", partition: contestListOf(roomId), test }, limit);
  return listed.map(entryOf<ContestSummary>);
}

/** The running contests that have a `due` time, newest first, after a `contestSortKey`. It too may lag. */
export async function contestsDueIn(store: Store, roomId: string, after: string): Promise<ContestSummary[]> {
  const listed = await store.query({ index: "boards", partition: dueListOf(roomId), test: { is: ">", key: after } });
  return listed.map(entryOf<ContestSummary>);
}

/** Misses none: the index has those that format 2 stored, and the room's list of contents has the rest. */
export async function contestIdsIn(store: Store, roomId: string): Promise<Set<string>> {
  const indexed = await contestsIn(store, roomId);
  return new Set([...indexed.map(({ id }) => id), ...(await idsInContents(store, roomId, "contest"))]);
}

/** Deletes up to `limit` of a contest's rows. Once none is left, it deletes the contest itself, and gives true. */
export async function deleteSomeOfContest(store: Store, id: string, limit: number): Promise<boolean> {
  const key = contestKey(id);
  const rows = await store.query({ partition: key.pk, test: { is: ">", key: key.sk } }, limit);
  await deleteAll(store, rows);
  if (rows.length < limit) await store.delete(key);
  return rows.length < limit;
}

export async function findEntrant(store: Store, contestId: string, id: string): Promise<Entrant | undefined> {
  return isId(contestId) ? readData(store, entrantKey(contestId, id)) : undefined;
}

/** In the order of their ids, from after the id `after`. */
export async function entrantsOf(store: Store, contestId: string, limit?: number, after = ""): Promise<Entrant[]> {
  // "!" sorts after the end of a key, and before every character of an id.
  const { pk, sk } = entrantKey(contestId, `${after}!`);
  const test = { is: "between", key: sk, and: "entrant$" } as const;
  return (await store.query({ partition: pk, test }, limit)).map(dataOf<Entrant>);
}

/** In the order of `scoreSortKey`. It comes from an index, and so may lag. */
export async function leadersOf(store: Store, contestId: string, limit: number): Promise<Entrant[]> {
  return (await store.query(standingsOf(contestId), limit)).map(entryOf<Entrant>);
}
