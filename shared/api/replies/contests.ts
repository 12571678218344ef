import * as z from "zod/mini";
import { CONTEST_STATUSES, type Contest, type ContestSummary } from "../../contests/contest.ts";
import { FORMATS, ROUNDS_IN_A_SET } from "../../contests/terms.ts";
import { guestsAt, latestRound, type Party, withNextRound } from "../../formats/bunco-night/seating.ts";
import { havingMost, type PartyScore } from "../../formats/bunco-night/scores.ts";
import { tableMatchId, targetOf } from "../../contests/rounds.ts";
import type { Placed, Scored } from "../../contests/places.ts";
import { isoTime, isoTimeOrNull } from "./matches.ts";
import { boolean, int, maybeInt, maybeString, optionalInt, string } from "./fields.ts";

const names = z.array(string);

/** The last three are Party Bunco's. */
export const standingReply = z.lazy(() =>
  z.object({
    place: int,
    name: string,
    score: int,
    played: int,
    buncos: optionalInt,
    points: optionalInt,
    losses: optionalInt,
  }),
);

const summaryShape = () => ({
  id: string,
  room: string,
  title: string,
  format: z.enum(FORMATS),
  status: z.enum(CONTEST_STATUSES),
  games: z.array(string),
  minutes: maybeInt,
  chips: maybeInt,
  maxMatches: maybeInt,
  sets: maybeInt,
  secondsPerMove: maybeInt,
  season: int,
  practice: boolean,
  createdAt: string,
  startedAt: maybeString,
  endsAt: maybeString,
});

export const contestSummaryReply = z.lazy(() => z.object(summaryShape()));

const tableReply = z.lazy(() =>
  z.object({ round: int, table: int, matchId: string, names, winners: z.array(int), points: z.array(int) }),
);

const partyReply = z.lazy(() =>
  z.object({
    round: int,
    rounds: int,
    target: int,
    /** The head table has finished this round. */
    bell: boolean,
    paused: boolean,
    nextRoundAt: maybeString,
    /** Between rounds: by table, the names by seat. */
    nextTables: z.nullable(z.array(names)),
    mostBuncos: names,
    mostLosses: names,
  }),
);

export const contestReply = z.lazy(() =>
  z.object({
    ...summaryShape(),
    standings: z.array(standingReply),
    /** Those who have joined and not played, or at a Bunco night not thrown. They follow the standings, page by page. */
    unranked: names,
    nextCursor: maybeString,
    /** Of the player who was asked about, or null if they have not joined. */
    own: z.optional(z.nullable(z.object({ place: maybeInt, score: int, played: int }))),
    /** When to read it again at the latest, since time passes only for those who look. */
    dueAt: maybeString,
    tables: z.optional(z.array(tableReply)),
    party: z.optional(partyReply),
    // The first is for the host, and the second for whoever has the first.
    screenKey: z.optional(string),
    joinCode: z.optional(maybeString),
  }),
);

export type StandingReply = z.infer<typeof standingReply>;
export type ContestSummaryReply = z.infer<typeof contestSummaryReply>;
export type ContestReply = z.infer<typeof contestReply>;

export function showStanding(row: Placed<Scored & Partial<PartyScore>>): StandingReply {
  const { place, name, score, played, buncos, points, losses } = row;
  return { place, name, score, played, buncos, points, losses };
}

/** Given a whole contest, pass it through `summaryOf` first. */
export function showSummary(summary: ContestSummary): ContestSummaryReply {
  const { createdAt, startedAt, endsAt, format, status } = summary;
  // A Bunco night has no minutes. Its end is only a guard against one that is left paused.
  const isOpenEnded = format === "party-bunco" && status !== "finished";
  return {
    ...summary,
    createdAt: isoTime(createdAt),
    startedAt: isoTimeOrNull(startedAt),
    endsAt: isOpenEnded ? null : isoTimeOrNull(endsAt),
  };
}

function namesByTable(party: Party): string[][] {
  return latestRound(party).map((table) => guestsAt(party, table).map(({ name }) => name));
}

export function showParty(
  contest: Contest,
  party: Party,
  standings: PartyScore[],
): Pick<ContestReply, "tables" | "party"> {
  const tables = party.rounds.flatMap((round, roundIndex) =>
    round.map((table, tableIndex) => {
      const place = { round: roundIndex + 1, table: tableIndex + 1 };
      const { winners = [], points = [] } = table.result ?? {};
      const seated = guestsAt(party, table).map(({ name }) => name);
      return { ...place, matchId: tableMatchId(contest, place), names: seated, winners, points };
    }),
  );
  const round = party.rounds.length;
  return {
    tables,
    party: {
      round,
      rounds: (contest.sets ?? 1) * ROUNDS_IN_A_SET,
      target: targetOf(round || 1),
      bell: latestRound(party)[0]?.result !== undefined,
      paused: party.paused,
      nextRoundAt: party.paused ? null : isoTimeOrNull(party.nextRoundAt),
      nextTables: party.nextRoundAt === null ? null : namesByTable(withNextRound(party)),
      mostBuncos: havingMost(standings, "buncos"),
      mostLosses: havingMost(standings, "losses"),
    },
  };
}
