// DynamoDB's limits hold here too, so that whatever a local hall stores can be moved to AWS.
import type { Step } from "./database.ts";
import { ATTRIBUTES, type Row } from "./rows.ts";

const MOST_ITEMS = 100;
const MOST_ITEM_BYTES = 400 * 1024;
const MOST_TRANSACTION_BYTES = 4 * 1024 * 1024;
const MOST_KEY_BYTES = { pk: 2048, sk: 1024 };

/** Attributes' names count, and a number takes a byte for two digits and one more. */
function bytesOf(row: Row): number {
  return ATTRIBUTES.reduce((total, name, column) => {
    const value = row[column] ?? null;
    if (value === null) return total;
    return (
      total +
      name.length +
      (typeof value === "number" ? Math.ceil(`${value}`.length / 2) + 1 : Buffer.byteLength(value))
    );
  }, 0);
}

function faultOf(steps: readonly Step[]): string | undefined {
  if (steps.length < 1 || steps.length > MOST_ITEMS) return `A transaction takes 1 to ${MOST_ITEMS} items.`;
  if (new Set(steps.map(({ key }) => `${key.pk.length} ${key.pk}${key.sk}`)).size < steps.length)
    return "A transaction cannot have one item twice.";
  const fits = (key: string, most: number): boolean => key !== "" && Buffer.byteLength(key) <= most;
  if (!steps.every(({ key }) => fits(key.pk, MOST_KEY_BYTES.pk) && fits(key.sk, MOST_KEY_BYTES.sk)))
    return "A key is empty or too long.";
  const sizes = steps.map(({ row }) => (row ? bytesOf(row) : 0));
  if (Math.max(...sizes) > MOST_ITEM_BYTES) return `An item holds at most ${MOST_ITEM_BYTES} bytes.`;
  if (sizes.reduce((total, size) => total + size) > MOST_TRANSACTION_BYTES)
    return `A transaction holds at most ${MOST_TRANSACTION_BYTES} bytes.`;
}

export function checkLimits(steps: readonly Step[]): void {
  const fault = faultOf(steps);
  if (fault) throw Object.assign(new Error(fault), { name: "ValidationException" });
}
