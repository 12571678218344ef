import { type Contest, summaryOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Hall } from "../hall.ts";
import { announceChange } from "../push/announce.ts";
import type { Topic } from "../push/topics.ts";
import { contestNotFound } from "../rooms.ts";

// Reading and writing a contest's own item.

export async function contestWithId({ store }: Hall, id: string): Promise<Contest> {
  const contest = await store.contests.get(id);
  if (!contest) throw contestNotFound();
  return contest;
}

export async function contestOfPlayer(hall: Hall, id: string, player: Player): Promise<Contest> {
  const contest = await contestWithId(hall, id);
  if (contest.room === roomOf(player)) return contest;
  throw new Refusal("wrong_room", `This contest is in another room, where ${player.name} does not play.`);
}

/** Throws `Conflict` if it has changed since it was read. */
export async function changeContest(hall: Hall, before: Contest, change: Partial<Contest>): Promise<Contest> {
  const after = { ...before, ...change, version: before.version + 1 };
  await hall.store.contests.save(before, after);
  const topics: Topic[] = [{ follow: "contest", id: after.id }];
  if (JSON.stringify(summaryOf(before)) !== JSON.stringify(summaryOf(after)))
    topics.push({ follow: "contests", room: after.room });
  await announceChange(hall, ...topics);
  return after;
}
