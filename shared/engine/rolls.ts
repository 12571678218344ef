import type { Table } from "./game.ts";
import { sum, upTo } from "./numbers.ts";

export const LARGEST_DIE = 100;

export type Roller = Pick<Table, "roll">;

/** A uniform number from 1 to `count`. A count of 1 rolls no die, and one above 100 is rolled as hundreds and units. */
function rollUpTo(table: Roller, count: number): number {
  if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`A die cannot pick among ${count}.`);
  if (count === 1) return 1;
  if (count <= LARGEST_DIE) return table.roll(count);
  for (;;) {
    const hundreds = rollUpTo(table, Math.ceil(count / LARGEST_DIE)) - 1;
    const value = hundreds * LARGEST_DIE + table.roll(LARGEST_DIE);
    if (value <= count) return value;
  }
}

export function pick<Item>(table: Roller, items: readonly Item[]): Item {
  return items[rollUpTo(table, items.length) - 1] as Item;
}

export function rollBetween(table: Roller, [low, high]: readonly [number, number]): number {
  return low - 1 + rollUpTo(table, high - low + 1);
}

export function rollSum(table: Roller, [count, sides]: readonly [number, number]): number {
  return sum(upTo(count).map(() => table.roll(sides)));
}
