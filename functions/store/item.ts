import { inflateRawSync } from "node:zlib";
import { ascending } from "../../shared/core/stored-fields.ts";
import { Unavailable } from "./retry.ts";

// What every row of the table has in common.

export const FORMAT = 3;

export interface ItemKey {
  pk: string;
  sk: string;
}

/** Open matches are listed in one of these. The lobby holds those that anyone in the main hall may join. */
export const QUEUES = ["lobby", "other"] as const;

/** "cancelled" lists what is to be deleted, by the time: cancelled matches, the items of sockets, and device codes. */
export type Queue = (typeof QUEUES)[number] | "contests" | "cancelled";

/** A row of the table. Each kind's builder says which attributes it has. */
export interface Item extends ItemKey {
  format: number;
  version?: number;
  /** JSON. A match's is deflated, unless it is small. */
  data?: string | Uint8Array;
  // In the index `boards`. The entry is JSON.
  board?: string;
  standing?: string;
  entry?: string;
  // In the index `open`.
  queue?: Queue;
  due?: string;
}

/** Its message never quotes what is stored, and so is safe to log. */
export class Damaged extends Error {
  override name = "Damaged";
}

/** Written by a later version of Dice Hall. */
export class TooNew extends Unavailable {}

export function refuseNewer(format: number): void {
  if (format > FORMAT)
    throw new TooNew(`An item has format ${format}, and this version knows only ${FORMAT}. Update Dice Hall.`);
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

/** An item that the sweeper deletes after `until`. */
export function expiringItem(key: ItemKey, data: unknown, until: number): Item {
  const due = `${ascending(until)}.${key.pk}${key.sk}`;
  return { ...key, format: FORMAT, data: JSON.stringify(data), queue: "cancelled", due };
}
