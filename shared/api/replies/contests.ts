import * as z from "zod/mini";
import { CONTEST_STATUSES, type ContestSummary, hasSetEnd } from "../../contests/contest.ts";
import type { NamedScore, Placed } from "../../contests/places.ts";
import { EXITS } from "../../contests/terms.ts";
import { isoTime, isoTimeOrNull } from "../../core/times.ts";
import { DESCRIBED_FORMATS, FORMAT_IDS } from "../../formats/index.ts";
import { boolean, int, jobProgress, maybeInt, maybeString, string } from "./fields.ts";

/** The formats' own fields are optional in the OpenAPI document. Their types are in each format's folder. */
function fieldsOfFormats(part: "contestFields" | "standingFields"): object {
  return z.partial(z.object(Object.assign({}, ...DESCRIBED_FORMATS.map((format) => format[part])))).shape;
}

export const standingReply = z.object({
  place: int,
  name: string,
  score: int,
  played: int,
  ...fieldsOfFormats("standingFields"),
});

export const contestSummaryReply = z.object({
  id: string,
  room: string,
  title: string,
  format: z.enum(FORMAT_IDS),
  status: z.enum(CONTEST_STATUSES),
  games: z.array(string),
  minutes: maybeInt,
  chips: maybeInt,
  maxMatches: maybeInt,
  sets: maybeInt,
  secondsPerMove: maybeInt,
  options: z.optional(z.unknown()),
  due: z.optional(string),
  note: z.optional(string),
  realDice: z.optional(boolean),
  private: z.optional(boolean),
  season: int,
  practice: boolean,
  createdAt: string,
  startedAt: maybeString,
  endsAt: maybeString,
});

export const contestReply = z.extend(contestSummaryReply, {
  standings: z.array(standingReply),
  unranked: z.array(string),
  nextCursor: maybeString,
  own: z.optional(z.nullable(z.object({ place: maybeInt, score: int, played: int }))),
  exit: z.optional(z.enum(EXITS)),
  dueAt: maybeString,
  progress: z.optional(jobProgress),
  standingsHidden: z.optional(boolean),
  roomPaused: z.optional(boolean),
  screenKey: z.optional(string),
  joinCode: z.optional(maybeString),
  ...fieldsOfFormats("contestFields"),
});

export type StandingReply = z.infer<typeof standingReply>;
export type ContestSummaryReply = z.infer<typeof contestSummaryReply>;
export type ContestReply = z.infer<typeof contestReply>;

export function showStanding({ place, name, score, played }: Placed<NamedScore>): StandingReply {
  return { place, name, score, played };
}

/** This passes on every field, so a whole contest must go through `summaryOf` first. */
export function showSummary(summary: ContestSummary): ContestSummaryReply {
  const { createdAt, startedAt, endsAt, due, status } = summary;
  const isOpenEnded = !hasSetEnd(summary) && status !== "finished";
  return {
    ...summary,
    due: due === undefined ? undefined : isoTime(due),
    createdAt: isoTime(createdAt),
    startedAt: isoTimeOrNull(startedAt),
    endsAt: isOpenEnded ? null : isoTimeOrNull(endsAt),
  };
}
