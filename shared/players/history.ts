import { counted } from "../engine/words.ts";
import type { HouseRules } from "../rooms/terms.ts";
import { lastRowOf, type Player } from "./player.ts";
import { Refusal } from "../core/refusal.ts";
import { DAY, HOUR } from "../core/times.ts";

/** A player's matches by game, whatever their options and stakes. The boards leave friendly matches out. */
export interface GameTotals {
  /** The ledger's rows up to this number are older than the totals, and have yet to be added. */
  uncounted: number;
  games: Record<string, { played: number; won: number }>;
}

export function withRows(totals: GameTotals, rows: readonly { game: string; won: boolean }[]): GameTotals {
  const games = { ...totals.games };
  for (const row of rows) {
    const { played = 0, won = 0 } = games[row.game] ?? {};
    games[row.game] = { played: played + 1, won: won + Number(row.won) };
  }
  return { ...totals, games };
}


/** A line of the ledger for chips that no match gave. */
export interface GrantRow {
  playerId: string;
  number: number;
  kind: "gift" | "top-up";
  change: number;
  chips: number;
  at: number;
  /** Of the host's request for a gift. */
  requestId?: string;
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

export function nextTopUpAt({ toppedUpAt }: Player): number | null {
  return toppedUpAt === undefined ? null : toppedUpAt + DAY;
}

function whyNoTopUp(player: Player, { topUp }: HouseRules, now: number): string | undefined {
  const wait = (nextTopUpAt(player) ?? now) - now;
  if (!topUp) return "There are no top-ups here. The host can give chips.";
  if (player.chips >= topUp) return `A top-up is for players with fewer than ${counted(topUp, "chip")}.`;
  if (player.matchId) return "Finish your match first, and then top up.";
  if (wait > 0) return `There is one top-up a day. Your next is within ${counted(Math.ceil(wait / HOUR), "hour")}.`;
}

export function topUp(player: Player, rules: HouseRules, now: number): Granted {
  const reason = whyNoTopUp(player, rules, now);
  if (reason) throw new Refusal("no_top_up", reason);
  return grant(player, "top-up", rules.topUp - player.chips, now);
}
