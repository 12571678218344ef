import { type ContestReply, showStanding, showSummary } from "../../shared/api/replies/contests.ts";
import { type Contest, type ContestSummary, summaryOf } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { type Placed, placed, seasonOf } from "../../shared/contests/places.ts";
import { isoTimeOrNull } from "../../shared/core/times.ts";
import { scoresOf } from "../../shared/formats/bunco-night/scores.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { writeCursor } from "../http/cursor.ts";
import type { Progress } from "./party.ts";

/** Of a room's contests, so many of the newest count towards its seasons. */
const MOST_IN_SEASONS = 1000;
const READS_AT_ONCE = 16;
/** Ample time for the index to catch up with a contest's last settlements. */
const INDEX_LAG_MS = 60_000;

export interface Wanted {
  from?: number;
  limit?: number;
  playerId?: string;
}

type Standings = Pick<ContestReply, "standings" | "unranked" | "nextCursor" | "own" | "tables" | "party">;

function ranked(entrants: readonly Entrant[]): Placed[] {
  const rows = entrants.map(({ id, removed, name, score, played }) => ({
    playerId: removed ? null : id,
    name,
    score,
    played,
  }));
  return placed(rows.filter(({ played }) => played));
}

function partyPage(contest: Contest, party: Party, playerId?: string): Standings {
  const rows = partyStandings(party);
  const rowOf = (id?: string | null): Placed | undefined => rows.find((row) => row.playerId === id);
  const own = scoresOf(party).find((row) => row.playerId === playerId);
  return {
    standings: rows.map(showStanding),
    unranked: party.guests.filter((guest) => guest.playerId && !rowOf(guest.playerId)).map(({ name }) => name),
    nextCursor: null,
    ...(playerId && {
      own: own ? { place: rowOf(playerId)?.place ?? null, score: own.score, played: own.played } : null,
    }),
    ...showParty(contest, party, rows),
  };
}

/** The player's own row is read consistently, so that their purse is never behind. */
async function ownStanding(
  { store }: Hall,
  contestId: string,
  playerId: string,
  shown: Placed[],
): Promise<Standings["own"]> {
  const entrant = await store.contests.entrant(contestId, playerId);
  if (!entrant) return null;
  const { score, played } = entrant;
  if (!played) return { place: null, score, played };
  const listed = shown.find((row) => row.playerId === playerId && row.score === score);
  return { place: listed?.place ?? (await store.contests.countAhead(entrant)) + 1, score, played };
}

/** It reads from the top, so that a later page knows who shares a place with its first. */
async function entrantsPage(
  hall: Hall,
  { id, status, endingAt = 0, entered = 0 }: Contest,
  { from = 0, limit = 100, playerId }: Wanted,
): Promise<Standings> {
  const until = from + limit;
  const { contests } = hall.store;
  // Whoever is told that it has finished will not ask again, so they must get the final result.
  // Only a contest that is longer than the page, and has long been over, is worth trusting the index for.
  const isExact = status === "finished" && (entered <= until || hall.now() < endingAt + INDEX_LAG_MS);
  const leaders = await (isExact ? contests.exactLeaders(id, until + 1) : contests.leaders(id, until + 1));
  const rows = ranked(leaders);
  const unranked = leaders.slice(from, until).filter(({ played, removed }) => !played && !removed);
  return {
    standings: rows.slice(from, until).map(showStanding),
    unranked: unranked.map(({ name }) => name),
    nextCursor: leaders.length > until ? writeCursor(id, until) : null,
    own: playerId === undefined ? undefined : await ownStanding(hall, id, playerId, rows),
  };
}

export async function showContest(
  hall: Hall,
  { contest, dueAt }: Progress,
  wanted: Wanted = {},
): Promise<ContestReply> {
  const { party } = contest;
  const standings = party ? partyPage(contest, party, wanted.playerId) : await entrantsPage(hall, contest, wanted);
  return { ...showSummary(summaryOf(contest)), ...standings, dueAt: isoTimeOrNull(dueAt) };
}

async function finalStandings({ store }: Hall, { id, format }: ContestSummary): Promise<Placed[]> {
  if (format !== "party-bunco") return ranked(await store.contests.entrants(id));
  const party = (await store.contests.get(id))?.party;
  return party ? partyStandings(party) : [];
}

/** Those that have started in it. */
export async function contestsOfSeason({ store }: Hall, roomId: string, number: number): Promise<ContestSummary[]> {
  const contests = await store.contests.inRoom(roomId, MOST_IN_SEASONS);
  return contests.filter(({ season, startedAt }) => season === number && startedAt !== null);
}

/** Nothing of a season is stored, so it always follows from its contests' results. */
export async function seasonStandings(hall: Hall, contests: readonly ContestSummary[]): Promise<Placed[]> {
  const counting = contests.filter(({ status, practice }) => status === "finished" && !practice);
  const results: Placed[][] = [];
  await inBatches(counting, READS_AT_ONCE, async (contest) => results.push(await finalStandings(hall, contest)));
  return seasonOf(results);
}
