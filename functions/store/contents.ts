import type { Contest } from "../../shared/contests/contest.ts";
import { expiresAt } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { expiringItem, FORMAT as format, type Item, type ItemKey } from "./item.ts";
import type { Range } from "./port.ts";

// A room's list of contents names what no player's own items lead to. Unlike an index it never lags, so erasing misses
// nothing. Each entry is written together with the thing that it names.

/** "unseated" is a match with no player in it, such as one whose players have all been removed. */
export type ContentKind = "contest" | "cancelled" | "unseated";

const entryKey = (roomId: string, kind: ContentKind, id: string): ItemKey => ({
  pk: `contents#${roomId}`,
  sk: `contents#${kind}#${id}`,
});

const entry = (key: ItemKey): Item => ({ ...key, format });

/** Of one kind, or of all. */
export function contentsOf(roomId: string, kind?: ContentKind): Range {
  const { pk, sk } = entryKey(roomId, kind ?? "contest", "");
  return { partition: pk, test: kind && { is: "between", key: sk, and: `${sk}~` } };
}

export const idInEntry = ({ sk }: ItemKey): string => sk.slice(sk.lastIndexOf("#") + 1);

export const contestEntry = ({ room, id }: Contest): Item => entry(entryKey(room, "contest", id));

const isUnseated = ({ seats }: Match): boolean => seats.every(({ player }) => !player);

/** The entries to write with this version of a match. */
export function matchEntries(match: Match, before?: Match | null): Item[] {
  if (match.status === "cancelled") {
    const [key, until] = [entryKey(roomOf(match), "cancelled", match.id), expiresAt(match)];
    return [until === null ? entry(key) : expiringItem(key, null, until)];
  }
  // Only deleting a room needs these, and the main hall is never deleted.
  if (!match.room || !isUnseated(match) || (before && isUnseated(before))) return [];
  return [entry(entryKey(match.room, "unseated", match.id))];
}
