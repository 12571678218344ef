import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { readAsMember } from "../../client/reading.ts";
import { useLoad } from "../../client/use-live.ts";

const PAGE_SIZE = 100;

/** By id. It lacks any that the house rules hide. */
type Contests = ReadonlyMap<string, ContestSummaryReply>;

async function findContests(room: string, ids: readonly string[]): Promise<Contests> {
  const found = new Map<string, ContestSummaryReply>();
  if (!ids.length) return found;
  const pages = pagesOf((cursor) =>
    readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: PAGE_SIZE, cursor } }),
  );
  for await (const { contests } of pages) {
    for (const contest of contests) found.set(contest.id, contest);
    if (ids.every((id) => found.has(id))) break;
  }
  return found;
}

/** Gives the contest of a history's row, once it has been read. The row itself has only its id. */
export function useContestsOf(
  room: string,
  rows: readonly RowReply[],
): (row: RowReply) => ContestSummaryReply | undefined {
  const ids = [...new Set(rows.flatMap(({ contest }) => contest ?? []))];
  const found = useLoad(() => findContests(room, ids), [room, ids.join()]).value;
  return ({ contest }) => found?.get(contest ?? "");
}
