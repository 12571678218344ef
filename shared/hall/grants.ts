import { counted } from "../engine/words.ts";
import type { HouseRules } from "./house-rules.ts";
import { lastRowOf, type Player } from "./player.ts";
import { Refusal } from "./refusal.ts";
import { DAY, HOUR } from "./times.ts";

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
