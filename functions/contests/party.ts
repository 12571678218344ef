import { type Contest, isTimeUp } from "../../shared/contests/contest.ts";
import { type Guest, guestsAt, latestRound } from "../../shared/contests/rounds.ts";
import { SECONDS_BETWEEN_ROUNDS } from "../../shared/contests/terms.ts";
import { withNextRound } from "../../shared/formats/bunco-night/seating.ts";
import { ROUNDS_IN_A_SET } from "../../shared/formats/bunco-night/terms.ts";
import { dueAt } from "../../shared/matches/deadlines.ts";
import { isOpen, type Match } from "../../shared/matches/match.ts";
import { allOf } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { matchAt, playOut, ringBell, seatLatecomers } from "./party-tables.ts";
import { changeContest } from "./record.ts";

/** A contest as it now stands, and when time next changes it. */
export interface Progress {
  contest: Contest;
  dueAt: number | null;
}

/** By table: its match, unless its result is noted already. */
type RoundMatches = (Match | undefined)[];

async function tendTables(hall: Hall, contest: Contest, party: Party): Promise<RoundMatches> {
  const matches = await allOf(
    latestRound(party).map(async (table, index) => {
      const place = { round: party.rounds.length, table: index + 1 };
      return table.result ? undefined : matchAt(hall, contest, place, guestsAt(party, table));
    }),
  );
  const [head] = matches;
  const hasBellRung = !head || !isOpen(head);
  async function tend(match: Match): Promise<Match> {
    if (isTimeUp(contest, hall.now())) return playOut(hall, match);
    const seated = await seatLatecomers(hall, match);
    return hasBellRung ? ringBell(hall, seated) : seated;
  }
  return allOf(matches.map(async (match) => match && tend(match)));
}

function withResults({ games }: Hall, party: Party, matches: RoundMatches): Party {
  const guests = [...party.guests];
  const round = latestRound(party).map((table, index) => {
    const match = matches[index];
    if (!match || isOpen(match)) return table;
    for (const [seat, guestIndex] of table.seats.entries()) {
      if (!match.seats[seat]?.player) continue;
      const { autoplay: _, ...guest } = guests[guestIndex] as Guest;
      guests[guestIndex] = match.play?.controls[seat]?.house ? { ...guest, autoplay: true } : guest;
    }
    return { ...table, result: resultOf(games.rulesOf(match), match) };
  });
  return { ...party, guests, rounds: party.rounds.with(-1, round) };
}

/** What follows a round whose tables have all finished, if its time has come. */
function afterRound(contest: Contest, party: Party, now: number): Partial<Contest> | undefined {
  if (isTimeUp(contest, now) || party.rounds.length === (contest.sets ?? 1) * ROUNDS_IN_A_SET) {
    const endsAt = Math.min(contest.endsAt ?? now, now);
    return { status: "finished", endsAt, party: { ...party, nextRoundAt: null, paused: false } };
  }
  if (party.nextRoundAt === null) return { party: { ...party, nextRoundAt: now + SECONDS_BETWEEN_ROUNDS * 1000 } };
  if (!party.paused && party.nextRoundAt <= now) return { party: withNextRound(party) };
}

/** Takes a Bunco night as far as it can go now. Every step is found from what is stored, so a crash loses none. */
export async function advanceParty(hall: Hall, contest: Contest): Promise<Progress> {
  const { party, status } = contest;
  if (!party || status !== "playing") return { contest, dueAt: null };
  const goOn = async (change: Partial<Contest>): Promise<Progress> =>
    advanceParty(hall, await changeContest(hall, contest, change));

  if (latestRound(party).every(({ result }) => result)) {
    const change = afterRound(contest, party, hall.now());
    return change ? goOn(change) : { contest, dueAt: party.paused ? null : party.nextRoundAt };
  }
  const matches = await tendTables(hall, contest, party);
  const unnoted = matches.filter((match) => match !== undefined);
  if (unnoted.every(isOpen)) return { contest, dueAt: Math.min(...unnoted.map(dueAt)) };
  return goOn({ party: withResults(hall, party, matches) });
}
