// A contest with rounds can be played at real tables. The hall then opens no match, and people enter each result.

import { Refusal } from "../core/refusal.ts";
import type { Guest, TableResult } from "./rounds.ts";

/** A table's result as people give it. `points` and `buncos` are by seat, and empty if they are not counted. */
export interface Entry {
  winners: number[];
  points: number[];
  buncos: number[];
}

/** What was entered for a stored result or in a request. A table without a result has no winners. */
export function entryOf({ winners = [], points = [], buncos = [] }: Partial<Entry> = {}): Entry {
  return { winners: winners.toSorted((one, other) => one - other), points, buncos };
}

/** Everyone at a real table counts as having played, except a ghost. */
export function realResultOf({ winners }: Pick<Entry, "winners">, guests: Guest[]): TableResult {
  return { winners, threw: guests.flatMap(({ house }, seat) => (house ? [] : seat)) };
}

export function refuseUnlessBySeat(entry: Entry, figure: "points" | "buncos", guests: Guest[]): void {
  const { length } = entry[figure];
  if (length === 0 || length === guests.length) return;
  const detail = `"${figure}" does not fit the table. Give ${guests.length} numbers, one for each seat, or leave it out.`;
  throw new Refusal("invalid_request", detail);
}
