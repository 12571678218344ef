import * as z from "zod/mini";
import { isoTime, isoTimeOrNull } from "../../core/times.ts";
import { figuresSchema } from "../../players/boards.ts";
import { type HistoryRow, isMatchRow, nextTopUpAt } from "../../players/history.ts";
import type { Player } from "../../players/player.ts";
import { roomOf } from "../../rooms/terms.ts";
import { boolean, int, maybeString, string } from "./fields.ts";

export const playerReply = z.object({ name: string, chips: int, gamesPlayed: int, gamesWon: int });

export const meReply = z.extend(playerReply, {
  /** Their key begins with it. Unlike their name, it never changes. */
  id: string,
  version: int,
  room: string,
  nextTopUpAt: maybeString,
  matchId: maybeString,
  /** The contest with rounds that last seated them, unless they have sat elsewhere since. It may be over. */
  partyId: z.optional(string),
  records: z.record(string, figuresSchema),
  /** The last two dailies that they opened, newest first, each with the end of its day. */
  dailies: z.optional(z.array(z.object({ day: string, matchId: string, endsAt: string }))),
  /** Their latest ranked daily, and how many days in a row led up to it. */
  streak: z.optional(z.object({ day: string, length: int, score: int })),
});

/** A gift or a top-up has no match and no game. */
export const rowReply = z.object({
  kind: z.enum(["match", "gift", "top-up"]),
  matchId: maybeString,
  game: maybeString,
  contest: z.optional(string),
  won: boolean,
  draw: boolean,
  /** In a game with scores, unless the player left it. */
  score: z.optional(int),
  /** The day, if the match was a daily and is ranked. */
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
