// A player's partition holds their own item, their history, their rows on the games' boards, and the ids of the host's
// requests that have been carried out for them. Outside the main hall, their name has an item that leads to them.

import { showMe } from "../../shared/api/replies/players.ts";
import { revisionOf } from "../../shared/core/followers.ts";
import { ascending, descending } from "../../shared/core/stored-fields.ts";
import type { Entry } from "../../shared/players/boards.ts";
import { CHIPS_BOARD, sortKeyOf } from "../../shared/players/boards.ts";
import { type HistoryRow, isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { entryOn, nameIdOf } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { digest } from "../core/keys.ts";
import type { Change } from "../push/announce.ts";
import { codeItem } from "../rooms/codes.ts";
import type { Item, ItemKey } from "../store/item.ts";
import { dataOf, entryOf, FORMAT, itemWith } from "../store/item.ts";
import type { Range, Store, Update, Write } from "../store/store.ts";
import { deleteAll, readData } from "../store/store.ts";

export interface PlayerUpdate extends Update<Player> {
  /** A new row of their history. */
  row?: HistoryRow;
  /** The id of the host's request that this carries out. A gift's is in its row. */
  requestId?: string;
}

interface Member {
  id: string;
  name: string;
  /** The place after which the list goes on. */
  sortKey: string;
}

const keyIn = (playerId: string, sk: string): ItemKey => ({ pk: `player#${playerId}`, sk });
export const historyKey = (playerId: string, number: number): ItemKey =>
  keyIn(playerId, `history#${ascending(number)}`);
const memberKey = (roomId: string, id: string): ItemKey => ({ pk: `members#${roomId}`, sk: `member#${id}` });

export const namesPartition = (roomId: string): string => `names#${roomId}`;
export const nameKey = (roomId: string, nameId: string): ItemKey => ({
  pk: namesPartition(roomId),
  sk: `name#${nameId}`,
});

/** Whoever takes a name adds this item, so that two cannot take it at once. Format 2 stored none. */
export const nameItem = (player: Player): Item => itemWith(nameKey(roomOf(player), nameIdOf(player)), player.id);

export const playerKey = (id: string): ItemKey => keyIn(id, "player");

function listingOn(board: string, player: Player): Pick<Item, "board" | "standing" | "entry"> {
  const entry = entryOn(board, player) as Entry;
  return { board: inRoom(roomOf(player), board), standing: sortKeyOf(player, entry), entry: JSON.stringify(entry) };
}

export function playerItem(player: Player): Item {
  return { ...itemWith(playerKey(player.id), player), version: revisionOf(player), ...listingOn(CHIPS_BOARD, player) };
}

export function boardItem(player: Player, board: string): Item {
  return { ...keyIn(player.id, `board#${board}`), format: FORMAT, ...listingOn(board, player) };
}

/** Marks a host's request as carried out, so that a repeat does nothing. */
function doneItem(playerId: string, requestId: string): Item {
  return { ...keyIn(playerId, `done#${digest(requestId)}`), format: FORMAT };
}

export const dailyBoardOf = (roomId: string, day: string): string => inRoom(roomId, `@daily#${day}`);

export interface DailyEntry {
  playerId: string;
  score: number;
}

/** Lists a ranked daily's row on its day's board. Of level scores, the earlier comes first. */
function dailyListing(row: HistoryRow): Pick<Item, "board" | "standing" | "entry"> {
  if (!isMatchRow(row) || !row.daily) return {};
  const { playerId, score = 0, at, daily } = row;
  const standing = [descending(score), ascending(at), playerId].join(".");
  return { board: dailyBoardOf(daily.room, daily.day), standing, entry: JSON.stringify({ playerId, score }) };
}

export function historyItems(row: HistoryRow): Item[] {
  const item = { ...itemWith(historyKey(row.playerId, row.number), row), ...dailyListing(row) };
  return "requestId" in row && row.requestId ? [item, doneItem(row.playerId, row.requestId)] : [item];
}

export function playerWrites({ before, after, row, requestId }: PlayerUpdate): Write[] {
  const { id, name, room, code, records } = after;
  const hasNewName = name !== before?.name;
  const changedBoards = Object.keys(records).filter((board) => hasNewName || records[board] !== before?.records[board]);
  const others = changedBoards.map((board) => boardItem(after, board));
  if (room && hasNewName) others.push(itemWith(memberKey(room, id), { id, name }));
  if (code && code !== before?.code) others.push(codeItem(code, { player: id }));
  if (row) others.push(...historyItems(row));
  if (requestId) others.push(doneItem(id, requestId));
  const takesName = room && (!before || nameIdOf(before) !== nameIdOf(after));
  const claim = takesName ? [{ item: nameItem(after), seen: null }] : [];
  // The others need no condition of their own, since they are written together with the player's item.
  return [
    { item: playerItem(after), seen: before && revisionOf(before) },
    ...claim,
    ...others.map((item) => ({ item })),
  ];
}

/** The same writes, with what the player's devices and the room's boards are told. */
export function playerChange(update: PlayerUpdate): Change {
  const { before, after, row } = update;
  return {
    writes: playerWrites(update),
    push: { toFollowersOf: after, messages: () => ({ toAll: { me: showMe(after) } }) },
    topics: !before || row ? [{ follow: "board", room: after.room }] : [],
  };
}

export function updateOf(before: Player, change: Partial<Player>): PlayerUpdate {
  return { before, after: { ...before, ...change, version: before.version + 1 } };
}

export const findPlayer = (store: Store, id: string): Promise<Player | undefined> => readData(store, playerKey(id));

/** Treats a player whose removal has begun as gone. */
export async function findActivePlayer(store: Store, id: string): Promise<Player | undefined> {
  const player = await findPlayer(store, id);
  return player?.removing ? undefined : player;
}

/** Newest first, from the row numbered `from`. */
export async function readHistory(store: Store, playerId: string, from: number, limit?: number): Promise<HistoryRow[]> {
  const [first, last] = [historyKey(playerId, 0), historyKey(playerId, from)];
  const test = { is: "between", key: first.sk, and: last.sk } as const;
  return (await store.query({ partition: first.pk, test, backwards: true }, limit)).map(dataOf<HistoryRow>);
}

export async function isRequestDone(store: Store, playerId: string, requestId: string): Promise<boolean> {
  return (await store.get(doneItem(playerId, requestId))) !== undefined;
}

/** The main hall lists its players only on its board of chips, which may lag, and gives the richest first. */
const memberListOf = (roomId: string): Range =>
  roomId === MAIN_ROOM ? { index: "boards", partition: CHIPS_BOARD } : { partition: memberKey(roomId, "").pk };

export async function membersOf(store: Store, roomId: string, limit?: number, after?: string): Promise<Member[]> {
  const rows = await store.query({ ...memberListOf(roomId), test: after ? { is: ">", key: after } : undefined }, limit);
  return rows.map((row) =>
    row.standing
      ? { id: row.pk.slice(row.pk.indexOf("#") + 1), name: entryOf<Entry>(row).name, sortKey: row.standing }
      : { ...dataOf<Member>(row), sortKey: row.sk },
  );
}

export const countMembers = (store: Store, roomId: string, limit: number): Promise<number> =>
  store.count(memberListOf(roomId), limit);

/**
 * The player's own item goes last, so that an interrupted removal can be run again.
 * With `withRoom`, the hall's files are not cleared yet, since erasing the room does that once for all of its players.
 */
export async function erasePlayer(
  store: Store,
  { id, room, nameId }: Pick<Player, "id" | "room" | "nameId">,
  { withRoom = false } = {},
): Promise<void> {
  const key = playerKey(id);
  await deleteAll(store, await store.query({ partition: key.pk, test: { is: "<", key: key.sk } }));
  await store[withRoom ? "delete" : "erase"](
    key,
    ...(room ? [memberKey(room, id), nameKey(room, nameIdOf({ id, nameId }))] : []),
  );
}
