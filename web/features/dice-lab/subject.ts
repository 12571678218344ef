import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { queryString } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { type LiveLoad, useLive } from "../../client/use-live.ts";

export type Lab = ReplyOf<"GET /api/rooms/{id}/dice">;

/** Whose rolls to chart: a whole room's, or those of one of its players or contests. */
export type Subject = { room: string; player?: string; contest?: string };

export const labLink = (subject: Omit<Subject, "player">): string => `#/dice${queryString(subject)}`;

export function readLab({ room, ...query }: Subject): Promise<Lab> {
  return readAsMember("GET /api/rooms/{id}/dice", { id: room, query });
}

export function useContestLab(room: string, contest: string): LiveLoad<Lab> {
  return useLive({ read: () => readLab({ room, contest }), topics: [{ follow: "contest", id: contest }] }, [contest]);
}
