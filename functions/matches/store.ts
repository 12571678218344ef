import { deflateRawSync } from "node:zlib";
import { revisionOf } from "../../shared/core/followers.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { ascending, isId } from "../../shared/core/stored-fields.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import { expiresAt, firstDueAt } from "../../shared/matches/deadlines.ts";
import type { Match, Seat } from "../../shared/matches/match.ts";
import { isOpen } from "../../shared/matches/match.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { contentsItem } from "../rooms/contents.ts";
import type { Item, ItemKey, Queued } from "../store/item.ts";
import { Damaged, dataOf, EXPIRING, FORMAT, queuedOf } from "../store/item.ts";
import type { Beyond, Range, Store, Update, Write } from "../store/store.ts";

/** The limit of a deflated match. DynamoDB takes 400 KB, but every move rewrites the match, and pays by the kilobyte. */
export const MOST_MATCH_BYTES = 100_000;

/** The sweeper's queues of open matches. The main hall's public ones wait in "lobby", and are played in "watch". */
export const MATCH_QUEUES = ["lobby", "watch", "other"] as const;

type MatchQueue = (typeof MATCH_QUEUES)[number] | typeof EXPIRING;

const QUEUE_OF = { waiting: "lobby", playing: "watch", cancelled: EXPIRING } as const;

export const matchKey = (id: string): ItemKey => ({ pk: `match#${id}`, sk: "match" });

/** The sweeper's queues serve all rooms, so a room lists its own matches in the other index. "@" marks it as no board. */
const matchListOf = (roomId: string, queue: MatchQueue): string => inRoom(roomId, `@${queue}`);

/** Whether a change shows in a room's lists of public matches. A move does not, so it sends the lobby no notice. */
export function changesLobby({ before, after }: Update<Match>): boolean {
  return after.public && (after.status === "waiting" || after.status !== before?.status);
}

function jsonOf(match: Match): string {
  try {
    return JSON.stringify(match);
  } catch (cause) {
    throw new GameFault(`The state of ${match.game} is not plain JSON.`, { cause });
  }
}

function packMatch(match: Match, mostPlainBytes: number): string | Uint8Array {
  const json = jsonOf(match);
  if (Buffer.byteLength(json) <= mostPlainBytes) return json;
  // The small window is quicker to set up, and still spans a usual match. A higher level saves only a hundredth.
  const packed = deflateRawSync(json, { level: 1, windowBits: 12, memLevel: 4, chunkSize: 2048 });
  if (packed.length > MOST_MATCH_BYTES) {
    throw new GameFault(`A match of ${match.game} outgrew its item, which holds ${MOST_MATCH_BYTES} bytes.`);
  }
  return packed;
}

function queueOf(match: Match): MatchQueue {
  if (match.status === "cancelled") return EXPIRING;
  return match.public && match.status !== "finished" ? QUEUE_OF[match.status] : "other";
}

function indexAttributes(match: Match): Pick<Item, "queue" | "due" | "board" | "standing"> {
  const dueAt = isOpen(match) ? firstDueAt(match) : expiresAt(match);
  const queue = queueOf(match);
  const due = dueAt === null ? undefined : `${ascending(dueAt)}.${match.id}`;
  if (!match.room) return due ? { queue, due } : {};
  // An unlisted match keeps one sort key, so that its start and its end write nothing to the room's list.
  const standing = queue === "lobby" ? due : `${ascending(match.openedAt ?? 0)}.${match.id}`;
  const sweeping = due ? { queue: queue === EXPIRING ? queue : "other", due } : {};
  return { ...sweeping, board: matchListOf(match.room, queue), standing };
}

export function matchItem(match: Match, mostPlainBytes = 0): Item {
  const data = packMatch(match, mostPlainBytes);
  return { ...matchKey(match.id), format: FORMAT, version: revisionOf(match), data, ...indexAttributes(match) };
}

const isUnseated = ({ seats }: Match): boolean => seats.every(({ player }) => !player);

/** The entry that this change adds to the room's list of contents, if any. */
function contentsEntry({ before, after }: Update<Match>): Item | undefined {
  if (after.status === "cancelled") return contentsItem(roomOf(after), "cancelled", after.id, expiresAt(after));
  // Only deleting a room needs this, and the main hall is never deleted.
  if (after.room && isUnseated(after) && !(before && isUnseated(before)))
    return contentsItem(after.room, "unseated", after.id);
}

export function matchWrites({ mostPlainBytes }: Pick<Store, "mostPlainBytes">, update: Update<Match>): Write[] {
  const { before, after } = update;
  const write = { item: matchItem(after, mostPlainBytes), seen: before && revisionOf(before) };
  const entry = contentsEntry(update);
  return entry ? [write, { item: entry }] : [write];
}

/** Format 1 did not say who holds a seat. The house sat only at tables for several, where it alone bid nothing. */
export function upgradeMatch(match: Match, format: number): Match {
  // A malformed match is left as it is, for the audit to report.
  if (format > 1 || !Array.isArray(match?.seats)) return match;
  const seats = match.seats.map((seat): Seat => {
    const isHouse = match.seatCount > 1 && seat?.bid === 0;
    return { ...seat, holder: isHouse ? "house" : "person" };
  });
  return { ...match, seats };
}

export const matchOf = (item: Item): Match => upgradeMatch(dataOf(item), item.format);

export const matchNotFound = (): Refusal => new Refusal("match_not_found", "There is no such match. Check the link.");

export async function findMatch(store: Store, id: string): Promise<Match | undefined> {
  const item = isId(id) ? await store.get(matchKey(id)) : undefined;
  return item && matchOf(item);
}

/** Treats a damaged match as missing. The sweeper and the audit report it. */
export function findReadableMatch(store: Store, id: string): Promise<Match | undefined> {
  return findMatch(store, id).catch((error) => (error instanceof Damaged ? undefined : Promise.reject(error)));
}

/** A room's public matches that wait or are in play, or its cancelled ones. It comes from an index, and so may lag. */
export async function matchesByStatus(
  store: Store,
  roomId: string,
  status: keyof typeof QUEUE_OF,
  { limit, beyond }: { limit?: number; beyond?: Beyond } = {},
): Promise<Queued[]> {
  const queue = QUEUE_OF[status];
  const list: Range =
    roomId === MAIN_ROOM
      ? { index: "open", partition: queue }
      : { index: "boards", partition: matchListOf(roomId, queue) };
  return (await store.query({ ...list, test: beyond, backwards: beyond?.is === "<" }, limit)).map(queuedOf);
}

/** The matches of a room other than the main hall. It comes from an index, and so may lag. */
export async function matchIdsIn(store: Store, roomId: string): Promise<string[]> {
  const lists = [...MATCH_QUEUES, EXPIRING] as const;
  const items = await Promise.all(
    lists.map((queue) => store.query({ index: "boards", partition: matchListOf(roomId, queue) })),
  );
  return items.flat().map((item) => queuedOf(item).id);
}

/** The id of every match in the hall. Only the keys are read, so a damaged match is found too. */
export async function* allMatchIds(store: Store): AsyncGenerator<string> {
  const { pk: prefix, sk } = matchKey("");
  for await (const item of store.scan()) if (item.sk === sk) yield item.pk.slice(prefix.length);
}
