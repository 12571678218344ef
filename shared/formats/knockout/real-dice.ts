// A knockout at real tables.

import { type Entry, realResultOf, refuseUnlessBySeat } from "../../contests/real-dice.ts";
import { type Guest, guestsAt, latestRound } from "../../contests/rounds.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Knockout, KnockoutResult } from "./result.ts";

export function readEntry(entry: Entry, guests: Guest[]): KnockoutResult {
  const { winners, points, buncos } = entry;
  if (!["0", "1"].includes(winners.join()))
    throw new Refusal("invalid_request", '"winners" is not one seat. Give [0] or [1]. After a draw, play again.');
  if (buncos.length) throw new Refusal("invalid_request", '"buncos" does not go with a knockout. Leave it out.');
  refuseUnlessBySeat(entry, "points", guests);
  return { ...realResultOf(entry, guests), ...(points.length > 0 && { points }) };
}

/** Whoever leaves a table that has no result concedes. */
export function withoutLeavers(knockout: Knockout): Knockout {
  const round = latestRound(knockout).map((table) => {
    const guests = guestsAt(knockout, table);
    const leaver = guests.findIndex(({ withdrawn }) => withdrawn);
    if (table.result || leaver < 0) return table;
    return { ...table, result: { ...realResultOf({ winners: [1 - leaver] }, guests), because: "left" as const } };
  });
  return { ...knockout, rounds: knockout.rounds.with(-1, round) };
}

export function refuseCorrection({ because, winners }: KnockoutResult, guests: Guest[]): void {
  if (because !== "left") return;
  const leaver = guests.find((_, seat) => !winners.includes(seat));
  throw new Refusal("invalid_request", `${leaver?.name} left this match, and so has conceded it.`);
}
