// What every format with rounds adds to the API's contest.

import * as z from "zod/mini";
import { isoTimeOrNull } from "../core/times.ts";
import type { Contest } from "./contest.ts";
import { type Schedule, type TableResult, tablesOf } from "./rounds.ts";

export const tableReply = z.object({
  round: z.int(),
  table: z.int(),
  /** Null with real dice. */
  matchId: z.nullable(z.string()),
  names: z.array(z.string()),
  winners: z.array(z.int()),
  points: z.array(z.int()),
  /** Only at a Bunco night. */
  buncos: z.optional(z.array(z.int())),
});

export type TableReply = z.infer<typeof tableReply>;

export function showTables(contest: Contest, schedule: Schedule<TableResult & { points?: number[] }>): TableReply[] {
  return tablesOf(contest, schedule).map(({ guests, result, ...place }) => ({
    ...place,
    matchId: contest.realDice ? null : place.matchId,
    names: guests.map(({ name }) => name),
    winners: result?.winners ?? [],
    points: result?.points ?? [],
  }));
}

/** Null unless the break between two rounds is running. */
export function nextRoundTimeOf({ paused, roomPaused, nextRoundAt }: Schedule): string | null {
  return paused || roomPaused ? null : isoTimeOrNull(nextRoundAt);
}
