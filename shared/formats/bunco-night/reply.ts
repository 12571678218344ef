// What a Bunco night adds to the API's contest.

import * as z from "zod/mini";
import type { Contest } from "../../contests/contest.ts";
import type { Placed } from "../../contests/places.ts";
import { type Guest, guestsAt, latestRound } from "../../contests/rounds.ts";
import { nextRoundTimeOf, showTables, type TableReply, tableReply } from "../../contests/rounds-reply.ts";
import { havingMost, type Night, nightStandings } from "./scores.ts";
import { withNextRound } from "./seating.ts";
import { roundsIn, targetOf } from "./terms.ts";

const names = z.array(z.string());

const progressReply = z.object({
  round: z.int(),
  rounds: z.int(),
  target: z.int(),
  /** The head table has finished this round, or the host has rung the bell. */
  bell: z.boolean(),
  paused: z.boolean(),
  nextRoundAt: z.nullable(z.string()),
  /** Between rounds: for each table, the names by seat. */
  nextTables: z.nullable(z.array(names)),
  mostBuncos: names,
  mostLosses: names,
});

const figuresReply = z.object({ buncos: z.int(), points: z.int(), losses: z.int() });

export const BUNCO_NIGHT_REPLY = {
  contestFields: { tables: z.array(tableReply), party: progressReply },
  standingFields: figuresReply.shape,
};

export interface NightReply {
  standings: (Omit<Placed, "playerId"> & z.infer<typeof figuresReply>)[];
  tables: Required<TableReply>[];
  party: z.infer<typeof progressReply>;
}

const namesOf = (guests: Guest[]): string[] => guests.map(({ name }) => name);

function nextTablesOf(contest: Contest, night: Night): string[][] {
  const next = withNextRound(night, contest);
  return latestRound(next).map((table) => namesOf(guestsAt(next, table)));
}

function hasBellRung({ realDice }: Contest, night: Night): boolean {
  const head = latestRound(night)[0]?.result;
  if (!realDice) return head !== undefined;
  // A head table of ghosts has its result from the start.
  return night.bellRungIn === night.rounds.length || !!head?.threw?.length;
}

export function showNight(contest: Contest, night: Night): NightReply {
  const rows = nightStandings(night);
  const round = night.rounds.length;
  const buncos = night.rounds.flat().map(({ result }) => result?.buncos);
  return {
    standings: rows.map(({ playerId: _, hasThrown: _hasThrown, ...standing }) => standing),
    tables: showTables(contest, night).map((table, index) => ({ ...table, buncos: buncos[index] ?? [] })),
    party: {
      round,
      rounds: roundsIn(contest),
      target: targetOf(round || 1),
      bell: hasBellRung(contest, night),
      paused: night.paused,
      nextRoundAt: nextRoundTimeOf(night),
      nextTables: night.nextRoundAt === null ? null : nextTablesOf(contest, night),
      mostBuncos: havingMost(rows, "buncos"),
      mostLosses: havingMost(rows, "losses"),
    },
  };
}
