// Finds a player's matches of one contest in their history, without reading what they played before it or after it.

import type { Contest } from "../../shared/contests/contest.ts";
import { MINUTE } from "../../shared/core/times.ts";
import { isMatchRow, type MatchRow } from "../../shared/players/history.ts";
import { lastRowOf, type Player } from "../../shared/players/player.ts";
import { readHistory } from "../players/store.ts";
import type { Store } from "../store/store.ts";

const ROWS_AT_ONCE = 100;
/** Of one player. It is several times the most matches that a contest can allow. */
export const MOST_ROWS = 3000;
/** Two Lambda functions' clocks can differ. */
const CLOCK_SLACK = MINUTE;

export interface ContestRows {
  /** Oldest first. */
  rows: MatchRow[];
  rowsRead: number;
  isComplete: boolean;
}

/** The number of a row that is at most one batch before the first since `time`, found by halving. */
async function rowBefore(store: Store, player: Player, time: number): Promise<number> {
  let [early, late] = [0, lastRowOf(player)];
  while (late - early > ROWS_AT_ONCE) {
    const middle = Math.floor((early + late) / 2);
    const [row] = await readHistory(store, player.id, middle, 1);
    if (row && row.at >= time) late = middle;
    else early = middle;
  }
  return early;
}

export async function contestRowsOf(store: Store, player: Player, contest: Contest): Promise<ContestRows> {
  const rows: MatchRow[] = [];
  if (contest.startedAt === null) return { rows, rowsRead: 0, isComplete: true };
  const end = (contest.endsAt ?? Infinity) + CLOCK_SLACK;
  const first = await rowBefore(store, player, contest.startedAt - CLOCK_SLACK);
  let [read, isComplete] = [first, first === lastRowOf(player)];
  while (!isComplete && read - first < MOST_ROWS) {
    const count = Math.min(ROWS_AT_ONCE, lastRowOf(player) - read);
    read += count;
    const batch = (await readHistory(store, player.id, read, count)).filter(isMatchRow).reverse();
    rows.push(...batch.filter((row) => row.contest === contest.id));
    // A player is in one match at a time, so only the first to be settled after the end can still be the contest's.
    isComplete = read === lastRowOf(player) || batch.some(({ at }) => at > end);
  }
  return { rows, rowsRead: read - first, isComplete };
}
