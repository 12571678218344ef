import { deflateRawSync } from "node:zlib";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { revisionOf } from "../../shared/core/followers.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import { expiresAt, firstDueAt } from "../../shared/matches/deadlines.ts";
import { isOpen, type Match } from "../../shared/matches/match.ts";
import { CHIPS_BOARD, type Entry, sortKeyOf } from "../../shared/players/boards.ts";
import type { HistoryRow } from "../../shared/players/history.ts";
import { entryOn, type Player } from "../../shared/players/player.ts";
import { inRoom, type Room } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { digest } from "../keys.ts";
import { contestEntry, matchEntries } from "./contents.ts";
import { contestItem, entrantItem } from "./contest-items.ts";
import { Damaged, dataOf, FORMAT, type Item, type ItemKey, type Queue, refuseNewer } from "./item.ts";
import { codeItem, pointersTo, roomFrom, roomItem } from "./room-items.ts";
import { upgradeMatch } from "./upgrade.ts";

/** Deflated. DynamoDB takes 400 KB, but every move rewrites a match, and pays by the kilobyte. */
export const MOST_MATCH_BYTES = 100_000;

/** All that a hall stores, as plain JSON. The boards follow from the players. */
export type Document =
  | { kind: "player"; data: Player }
  | { kind: "history"; data: HistoryRow }
  | { kind: "match"; data: Match }
  | { kind: "room"; data: Room }
  | { kind: "contest"; data: Contest }
  | { kind: "entrant"; data: Entrant };

export interface Placing {
  standing: string;
  entry: Entry;
}

export interface Queued {
  id: string;
  dueAt: number;
  place: string;
  key: ItemKey;
}

/**
 * What a hall notes about its own upkeep, which no backup holds. "import" has the digest of a file whose import has
 * not finished. "upgrade-3" tells how far the sweeper has looked for cancelled matches of earlier formats.
 */
export type NoteName = "import" | "upgrade-3";

export const playerPartition = (id: string): string => `player#${id}`;
export const historySortKey = (number: number): string => `history#${ascending(number)}`;

const key = (pk: string, sk: string): ItemKey => ({ pk, sk });
const format = FORMAT;

export const playerKey = (id: string): ItemKey => key(playerPartition(id), "player");
export const matchKey = (id: string): ItemKey => key(`match#${id}`, "match");
export const noteKey = (name: NoteName): ItemKey => key("hall", `note#${name}`);

export function noteItem(name: NoteName, text: string): Item {
  return { ...noteKey(name), format, data: JSON.stringify(text) };
}

function placing(player: Player, board: string): Pick<Item, "board" | "standing" | "entry"> {
  const entry = entryOn(board, player) as Entry;
  return { board: inRoom(roomOf(player), board), standing: sortKeyOf(player, entry), entry: JSON.stringify(entry) };
}

export function playerItem(player: Player): Item {
  return {
    ...playerKey(player.id),
    format,
    version: revisionOf(player),
    data: JSON.stringify(player),
    ...placing(player, CHIPS_BOARD),
  };
}

export function boardItem(player: Player, board: string): Item {
  return { ...key(playerPartition(player.id), `board#${board}`), format, ...placing(player, board) };
}

/** Marks a host's request for a player as carried out, so that a repeat does nothing. */
export function doneItem(playerId: string, requestId: string): Item {
  return { ...key(playerPartition(playerId), `done#${digest(requestId)}`), format };
}

export function historyItems(row: HistoryRow): Item[] {
  const item = { ...key(playerPartition(row.playerId), historySortKey(row.number)), format, data: JSON.stringify(row) };
  return "requestId" in row && row.requestId ? [item, doneItem(row.playerId, row.requestId)] : [item];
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
  // The small window is quicker to set up, and still spans a usual match. Trying harder saves only a hundredth.
  const packed = deflateRawSync(json, { level: 1, windowBits: 12, memLevel: 4, chunkSize: 2048 });
  if (packed.length > MOST_MATCH_BYTES) {
    throw new GameFault(`A match of ${match.game} outgrew its item, which holds ${MOST_MATCH_BYTES} bytes.`);
  }
  return packed;
}

function queueOf({ status, public: isPublic }: Match): Queue {
  if (status === "cancelled") return "cancelled";
  return isPublic && status === "waiting" ? "lobby" : "other";
}

/** The sweeper's queues serve all rooms, so a room lists its own matches in the other index. */
function listing(match: Match): Pick<Item, "queue" | "due" | "board" | "standing"> {
  const dueAt = isOpen(match) ? firstDueAt(match) : expiresAt(match);
  const queue = queueOf(match);
  const due = dueAt === null ? undefined : `${ascending(dueAt)}.${match.id}`;
  if (!match.room) return due ? { queue, due } : {};
  // Outside the lobby a match keeps one place, so that its start and its end write nothing to that index.
  const standing = queue === "lobby" ? due : `${ascending(match.openedAt ?? 0)}.${match.id}`;
  const sweeping = due ? { queue: queue === "lobby" ? "other" : queue, due } : {};
  return { ...sweeping, board: inRoom(match.room, `@${queue}`), standing };
}

export function matchItem(match: Match, mostPlainBytes = 0): Item {
  return {
    ...matchKey(match.id),
    format,
    version: revisionOf(match),
    data: packMatch(match, mostPlainBytes),
    ...listing(match),
  };
}

export function matchOf(item: Item): Match {
  return upgradeMatch(dataOf(item), item.format);
}

/** From either index. */
export function queuedOf({ pk, sk, standing = "", due = standing }: Item): Queued {
  const [dueAt, id] = due.split(".") as [string, string];
  return { id, dueAt: Number(dueAt), place: due, key: { pk, sk } };
}

export function placingOf({ format, standing, entry }: Item): Placing {
  return { standing: standing as string, entry: dataOf({ format, data: entry }) };
}

const PLAIN_DOCUMENTS = ["player", "history", "contest", "entrant"];
/** Notes and sockets pass, and the others only repeat what a player or a room holds. */
const NOT_DOCUMENTS = ["note", "push", "board", "member", "code", "finder", "contents", "done"];

export function documentOf(item: Item): Document | undefined {
  refuseNewer(item.format);
  const kind = item.sk.split("#")[0] as string;
  if (kind === "match") return { kind, data: matchOf(item) };
  if (kind === "room") return { kind, data: roomFrom(item) };
  if (PLAIN_DOCUMENTS.includes(kind)) return { kind, data: dataOf(item) } as Document;
  if (!NOT_DOCUMENTS.includes(kind)) throw new Damaged("This is no item of a hall's.");
}

export function itemsOf({ kind, data }: Document, mostPlainBytes: number): Item[] {
  if (kind === "match") return [matchItem(data, mostPlainBytes), ...matchEntries(data)];
  if (kind === "history") return historyItems(data);
  if (kind === "contest") return [contestItem(data), contestEntry(data)];
  if (kind === "entrant") return [entrantItem(data)];
  if (kind === "room") return [roomItem(data), ...(data.code ? [codeItem(data.code, { room: data.id })] : [])];
  return [playerItem(data), ...pointersTo(data), ...Object.keys(data.records).map((board) => boardItem(data, board))];
}
