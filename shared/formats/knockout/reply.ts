// What a knockout adds to the API's contest.

import * as z from "zod/mini";
import type { Contest } from "../../contests/contest.ts";
import type { Placed } from "../../contests/places.ts";
import { nextRoundTimeOf, showTables, type TableReply, tableReply } from "../../contests/rounds-reply.ts";
import { bracketOf, type Pairing, roundsFor, stillIn } from "./bracket.ts";
import type { Knockout } from "./result.ts";
import { knockoutStandings } from "./scores.ts";
import { withNextRound } from "./seating.ts";

/**
 * How a pairing was decided: by a match, which the loser may have `left` or been `absent` from; by a `bye` or a
 * `walkover`, with no opponent; or by the `draw`, after too many matches without a winner. A `gap` has nobody to go through.
 */
const OUTCOMES = ["won", "left", "absent", "bye", "walkover", "draw", "gap"] as const;

const pairingReply = z.object({
  /** Null for nobody, and for someone who is not known yet. */
  names: z.array(z.nullable(z.string())),
  /** Its tables' numbers in its round, in order. There are several after a draw. */
  tables: z.array(z.int()),
  /** An index into `names`. */
  winner: z.nullable(z.int()),
  /** Null until it is decided. */
  outcome: z.nullable(z.enum(OUTCOMES)),
});

const bracketReply = z.object({
  round: z.int(),
  rounds: z.int(),
  paused: z.boolean(),
  nextRoundAt: z.nullable(z.string()),
  /** By round. The winners of pairings 2n and 2n + 1 meet in the next round's pairing n. */
  pairings: z.array(z.array(pairingReply)),
  /** Those who have neither lost nor left. */
  stillIn: z.array(z.string()),
  champion: z.nullable(z.string()),
});

export const KNOCKOUT_REPLY = {
  contestFields: { tables: z.array(tableReply), bracket: bracketReply },
  standingFields: { reached: z.int() },
};

export type PairingReply = z.infer<typeof pairingReply>;

export interface KnockoutReply {
  standings: (Omit<Placed, "playerId"> & { reached: number })[];
  tables: TableReply[];
  bracket: z.infer<typeof bracketReply>;
}

function outcomeOf({ guests }: Knockout, round: number, { sides, tables, through }: Pairing): PairingReply["outcome"] {
  if (through === undefined) return null;
  if (through === null) return "gap";
  const result = tables.at(-1)?.result;
  if (!result) return round === 0 ? "bye" : "walkover";
  if (result.because === "left" || result.because === "absent") return result.because;
  if (result.winners.length === 1) return "won";
  return sides.some((side) => guests[side ?? -1]?.withdrawn) ? "walkover" : "draw";
}

export function showKnockout(contest: Contest, stored: Knockout): KnockoutReply {
  const left = stillIn(stored).map((guest) => stored.guests[guest]?.name as string);
  const hasChampion = contest.status === "finished" && stored.rounds.length > 0 && left.length === 1;
  // The last one left walks over any rounds that remain.
  const knockout = hasChampion ? withNextRound(stored) : stored;
  const { guests, rounds, paused } = knockout;
  const pairings = bracketOf(knockout).map((round, index) =>
    round.map((pairing) => ({
      names: pairing.sides.map((side) => guests[side ?? -1]?.name ?? null),
      tables: pairing.tables.map((table) => (rounds[index]?.indexOf(table) ?? 0) + 1),
      winner: typeof pairing.through === "number" ? pairing.sides.indexOf(pairing.through) : null,
      outcome: outcomeOf(knockout, index, pairing),
    })),
  );
  return {
    standings: knockoutStandings(knockout).map(({ playerId: _, hasPlayed: _hasPlayed, ...standing }) => standing),
    tables: showTables(contest, knockout),
    bracket: {
      round: rounds.length,
      rounds: roundsFor(guests.length),
      paused,
      nextRoundAt: nextRoundTimeOf(knockout),
      pairings,
      stillIn: left,
      champion: hasChampion ? (left[0] as string) : null,
    },
  };
}
