// What every item in the table has in common. Each feature's `store.ts` builds and reads its own items.

import { inflateRawSync } from "node:zlib";
import { ascending } from "../../shared/core/stored-fields.ts";
import { Unavailable } from "./retry.ts";
/** The version of the stored format that this release writes. */
export const FORMAT = 3;

export interface ItemKey {
  pk: string;
  sk: string;
}

export interface Item extends ItemKey {
  format: number;
  version?: number;
  /** JSON. A match's is deflated, unless it is small. */
  data?: string | Uint8Array;
  // The index `boards` holds every sorted list: the list's name, the item's sort key there, and JSON to show.
  board?: string;
  standing?: string;
  entry?: string;
  // The index `open` holds the sweeper's queues: the queue's name, and "TIME.ID".
  queue?: string;
  due?: string;
}

/** The queue of items to delete once they are due: cancelled matches, sockets and one-time codes. */
export const EXPIRING = "cancelled";

/** Stored data cannot be read. The message never quotes it, and so is safe to log. */
export class Damaged extends Error {
  override name = "Damaged";
}

/** An item was written by a later version of Dice Hall. */
export class TooNew extends Unavailable {}

export function refuseNewer(format: number): void {
  if (format > FORMAT)
    throw new TooNew(`An item has format ${format}, and this version knows only ${FORMAT}. Update Dice Hall.`);
}

export function itemWith(key: ItemKey, data: unknown): Item {
  return { ...key, format: FORMAT, data: JSON.stringify(data) };
}

/** An item that the sweeper deletes after `until`. */
export function expiringItem(key: ItemKey, data: unknown, until: number): Item {
  return { ...itemWith(key, data), queue: EXPIRING, due: `${ascending(until)}.${key.pk}${key.sk}` };
}

export function dataOf<Data>({ format, data }: Pick<Item, "format" | "data">): Data {
  refuseNewer(format);
  try {
    return JSON.parse(typeof data === "string" ? data : inflateRawSync(data as Uint8Array).toString());
  } catch {
    // The parser's own message would quote the item, which may hold a live seed.
    throw new Damaged("Stored data is damaged: it is not JSON.");
  }
}

/** The JSON that the index `boards` holds of an item. */
export const entryOf = <Entry>({ format, entry }: Item): Entry => dataOf({ format, data: entry });

/** An item in a list whose sort keys are "TIME.ID". */
export interface Queued {
  id: string;
  dueAt: number;
  sortKey: string;
  key: ItemKey;
}

export function queuedOf({ pk, sk, standing = "", due = standing }: Item): Queued {
  const [dueAt, id] = due.split(".") as [string, string];
  return { id, dueAt: Number(dueAt), sortKey: due, key: { pk, sk } };
}
