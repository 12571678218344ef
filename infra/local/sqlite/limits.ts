// DynamoDB's limits hold here too, so that whatever a local hall stores can be moved to AWS.
import type { TransactionPart } from "./database.ts";
import { ATTRIBUTES, type SqlRow } from "./rows.ts";

const MOST_ITEMS = 100;
const MOST_ITEM_BYTES = 400 * 1024;
const MOST_TRANSACTION_BYTES = 4 * 1024 * 1024;
const MOST_KEY_BYTES = { pk: 2048, sk: 1024 };

/**
 * An item's size as DynamoDB counts it: attribute names are included, and a number takes one byte per two digits, plus
 * one.
 */
function bytesOf(row: SqlRow): number {
  let bytes = 0;
  for (const [column, name] of ATTRIBUTES.entries()) {
    const value = row[column];
    if (typeof value === "number") bytes += name.length + Math.ceil(`${value}`.length / 2) + 1;
    else if (value !== null) bytes += name.length + Buffer.byteLength(value ?? "");
  }
  return bytes;
}

const fits = (key: string, mostBytes: number): boolean => key !== "" && Buffer.byteLength(key) <= mostBytes;

function faultOf(parts: readonly TransactionPart[]): string | undefined {
  if (parts.length < 1 || parts.length > MOST_ITEMS) return `A transaction takes 1 to ${MOST_ITEMS} items.`;
  let total = 0;
  for (const [index, { key, row }] of parts.entries()) {
    if (!fits(key.pk, MOST_KEY_BYTES.pk) || !fits(key.sk, MOST_KEY_BYTES.sk)) return "A key is empty or too long.";
    if (parts.findIndex((other) => other.key.pk === key.pk && other.key.sk === key.sk) < index)
      return "A transaction cannot have one item twice.";
    const bytes = row ? bytesOf(row) : 0;
    if (bytes > MOST_ITEM_BYTES) return `An item holds at most ${MOST_ITEM_BYTES} bytes.`;
    total += bytes;
  }
  if (total > MOST_TRANSACTION_BYTES) return `A transaction holds at most ${MOST_TRANSACTION_BYTES} bytes.`;
}

export function checkLimits(parts: readonly TransactionPart[]): void {
  const fault = faultOf(parts);
  if (fault) throw Object.assign(new Error(fault), { name: "ValidationException" });
}
