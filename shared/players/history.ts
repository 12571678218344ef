import * as z from "zod/mini";
import { Refusal } from "../core/refusal.ts";
import { count, day, gameOrBoard, id, optionalCount, optionalTrue, roomId } from "../core/stored-fields.ts";
import { startOfNextDay } from "../core/time-zones.ts";
import { DAY, HOUR } from "../core/times.ts";
import { counted } from "../engine/words.ts";
import type { HouseRules } from "../rooms/house-rules.ts";
import { type GameTotals, lastRowOf, type Player } from "./player.ts";

// A player's history has a row for each change. Their chips are those that they started with, plus these changes.
const rowFields = {
  playerId: id,
  /** Counts the player's rows from 1. */
  number: count,
  change: z.int(),
  /** The balance after the change. */
  chips: count,
  at: count,
};

const matchRowSchema = z.strictObject({
  ...rowFields,
  kind: z.optional(z.undefined()),
  matchId: id,
  game: gameOrBoard,
  won: z.boolean(),
  draw: optionalTrue,
  /** In a game with scores, unless the player left it. */
  score: optionalCount,
  contest: z.optional(id),
  /** The board on which `score` stands, if the match was a daily and is ranked. */
  daily: z.optional(z.strictObject({ room: roomId, day })),
});

/** Chips that no match gave. A gift keeps the id of the host's request, so that a repeat gives nothing. */
const grantRowSchema = z.strictObject({
  ...rowFields,
  kind: z.enum(["gift", "top-up"]),
  requestId: z.optional(z.string()),
});

export const historyRowSchema = z.discriminatedUnion("kind", [matchRowSchema, grantRowSchema]);

export type MatchRow = z.infer<typeof matchRowSchema>;
export type GrantRow = z.infer<typeof grantRowSchema>;
export type HistoryRow = MatchRow | GrantRow;

export function isMatchRow(row: HistoryRow): row is MatchRow {
  return "matchId" in row;
}

export function withMatchesCounted(totals: GameTotals, rows: readonly { game: string; won: boolean }[]): GameTotals {
  const games = { ...totals.games };
  for (const row of rows) {
    const { played = 0, won = 0 } = games[row.game] ?? {};
    games[row.game] = { played: played + 1, won: won + Number(row.won) };
  }
  return { ...totals, games };
}

type Granted = { player: Player; row: GrantRow };

export function grant(player: Player, kind: GrantRow["kind"], change: number, at: number, requestId?: string): Granted {
  const chips = player.chips + change;
  return {
    player: { ...player, chips, grants: (player.grants ?? 0) + 1, ...(kind === "top-up" && { toppedUpAt: at }) },
    row: {
      playerId: player.id,
      number: lastRowOf(player) + 1,
      kind,
      change,
      chips,
      at,
      ...(requestId && { requestId }),
    },
  };
}

export function nextTopUpAt({ toppedUpAt, topUpDayEndsAt }: Player): number | null {
  return toppedUpAt === undefined ? null : (topUpDayEndsAt ?? toppedUpAt + DAY);
}

/** The player, with the day of their latest top-up counted in the zone that the room has now. */
export function inZoneOf({ timeZone }: HouseRules, player: Player): Player {
  const { toppedUpAt } = player;
  return { ...player, topUpDayEndsAt: timeZone && toppedUpAt ? startOfNextDay(timeZone, toppedUpAt) : undefined };
}

function whyNoTopUp(player: Player, { betting, topUp }: HouseRules, now: number): string | undefined {
  const wait = (nextTopUpAt(player) ?? now) - now;
  if (!betting) return "This room has no betting, and so no top-ups.";
  if (!topUp) return "There are no top-ups here. The host can give chips.";
  if (player.chips >= topUp) return `A top-up is for players with fewer than ${counted(topUp, "chip")}.`;
  if (player.matchId) return "Finish your match first, and then top up.";
  if (wait > 0) return `There is one top-up a day. Your next is within ${counted(Math.ceil(wait / HOUR), "hour")}.`;
}

export function topUp(player: Player, rules: HouseRules, now: number): Granted {
  const reason = whyNoTopUp(inZoneOf(rules, player), rules, now);
  if (reason) throw new Refusal("no_top_up", reason);
  const granted = grant(player, "top-up", rules.topUp - player.chips, now);
  return { ...granted, player: inZoneOf(rules, granted.player) };
}
