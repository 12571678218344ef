import { type Contest, summaryOf } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { ascending, descending } from "../../shared/core/stored-fields.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { FORMAT as format, type Item, type ItemKey } from "./item.ts";

export const contestPartition = (id: string): string => `contest#${id}`;
export const contestsShelf = (roomId: string): string => inRoom(roomId, "@contests");

export const contestKey = (id: string): ItemKey => ({ pk: contestPartition(id), sk: "contest" });
export const entrantKey = (contestId: string, id: string): ItemKey => ({
  pk: contestPartition(contestId),
  sk: `entrant#${id}`,
});
export const finderKey = (contestId: string, kind: string): ItemKey => ({
  pk: contestPartition(contestId),
  sk: `finder#${kind}`,
});

export const placeInList = ({ createdAt, id }: Pick<Contest, "createdAt" | "id">): string =>
  `${descending(createdAt)}.${id}`;

/** Best first, and those who have not played last. All who share a score begin with the same text. */
export const rankOf = ({ played, score }: Entrant): string => (played ? `0.${descending(score)}` : "1");

export function contestItem(contest: Contest): Item {
  const { id, room, status, party, startedAt, endsAt } = contest;
  // A Bunco night may need its next round at any time, so each sweep looks at it.
  const due = `${ascending((party ? startedAt : endsAt) ?? 0)}.${id}`;
  return {
    ...contestKey(id),
    format,
    version: contest.version,
    data: JSON.stringify(contest),
    board: contestsShelf(room),
    standing: placeInList(contest),
    entry: JSON.stringify(summaryOf(contest)),
    ...(status === "playing" && { queue: "contests", due }),
  };
}

export function entrantItem(entrant: Entrant): Item {
  const { contestId, id, version } = entrant;
  const data = JSON.stringify(entrant);
  const entry = JSON.stringify({ ...entrant, rolls: undefined });
  const listing = { board: `@${contestPartition(contestId)}`, standing: `${rankOf(entrant)}.${id}`, entry };
  return { ...entrantKey(contestId, id), format, version, data, ...listing };
}
