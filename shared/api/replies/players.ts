import * as z from "zod/mini";
import { isoTime, isoTimeOrNull } from "../../core/times.ts";
import { figuresSchema } from "../../players/boards.ts";
import { type HistoryRow, isMatchRow, nextTopUpAt } from "../../players/history.ts";
import type { Player } from "../../players/player.ts";
import { roomOf } from "../../rooms/terms.ts";
import { boolean, int, maybeString, string } from "./fields.ts";

export const playerReply = z.object({ name: string, chips: int, gamesPlayed: int, gamesWon: int });

export const meReply = z.extend(playerReply, {
  id: string,
  version: int,
  room: string,
  nextTopUpAt: maybeString,
  matchId: maybeString,
  partyId: z.optional(string),
  records: z.record(string, figuresSchema),
  dailies: z.optional(z.array(z.object({ day: string, matchId: string, endsAt: string }))),
  streak: z.optional(z.object({ day: string, length: int, score: int })),
});

export const rowReply = z.object({
  kind: z.enum(["match", "gift", "top-up"]),
  matchId: maybeString,
  game: maybeString,
  contest: z.optional(string),
  won: boolean,
  draw: boolean,
  score: z.optional(int),
  daily: z.optional(string),
  change: int,
  chips: int,
  at: string,
});

type PlayerReply = z.infer<typeof playerReply>;
export type MeReply = z.infer<typeof meReply>;
export type RowReply = z.infer<typeof rowReply>;

export function showPlayer({ name, chips, gamesPlayed, gamesWon }: Player): PlayerReply {
  return { name, chips, gamesPlayed, gamesWon };
}

export function showMe(player: Player): MeReply {
  return {
    ...showPlayer(player),
    id: player.id,
    version: player.version,
    room: roomOf(player),
    nextTopUpAt: isoTimeOrNull(nextTopUpAt(player)),
    matchId: player.matchId,
    partyId: player.partyId,
    records: player.records,
    dailies: player.dailies?.map(({ day, matchId, endsAt }) => ({ day, matchId, endsAt: isoTime(endsAt) })),
    streak: player.streak,
  };
}

export function showRow(row: HistoryRow): RowReply {
  const figures = { change: row.change, chips: row.chips, at: isoTime(row.at) };
  if (!isMatchRow(row)) return { kind: row.kind, matchId: null, game: null, won: false, draw: false, ...figures };
  const { matchId, game, won, draw = false, score, contest, daily } = row;
  return { kind: "match", matchId, game, contest, won, draw, score, daily: daily?.day, ...figures };
}
