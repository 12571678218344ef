// What people do in place of the hall when a contest with rounds is played at real tables.

import { isDeepStrictEqual } from "node:util";
import { type Contest, contestOver, isTimeUp } from "../../shared/contests/contest.ts";
import { describeEntry } from "../../shared/contests/describe-entry.ts";
import { entryOf } from "../../shared/contests/real-dice.ts";
import type { RoundTable, ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { latestRound, tablesOf } from "../../shared/contests/rounds.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { listed } from "../../shared/engine/words.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { changeContest } from "../contests/progress.ts";
import type { EnteredResult, RealTables } from "../core/contest-format.ts";
import type { Services } from "../core/services.ts";
import type { RealDiceRules, RoundRules, RoundsContest } from "./rules.ts";
import type { Venue } from "./venue.ts";

function refuseIfRoundIsAhead({ party, status }: RoundsContest<unknown>, round: number): void {
  if (round <= party.rounds.length) return;
  if (status === "finished") throw contestOver();
  if (status === "waiting") throw new Refusal("contest_not_started", "This contest has not started yet.");
  throw new Refusal("invalid_request", `Round ${round} has not started. This is round ${party.rounds.length}.`);
}

function tableAt<Result extends TableResult>(
  contest: RoundsContest<Result>,
  { round, table }: Pick<EnteredResult, "round" | "table">,
): ScheduledTable<Result> | undefined {
  return tablesOf(contest, contest.party, round).find((each) => each.round === round && each.table === table);
}

function refuseStranger({ guests, table }: ScheduledTable, playerId: string): void {
  if (guests.some((guest) => guest.playerId === playerId && !guest.withdrawn)) return;
  throw new Refusal("not_seated", `Only the host and those at table ${table} can enter its result.`);
}

function resultEntered({ table, guests, result }: ScheduledTable): Refusal {
  const names = guests.map(({ name }) => name);
  const detail = result
    ? `Table ${table} has a result already: ${describeEntry(result, names)}`
    : `Table ${table} has no result to replace.`;
  return new Refusal("result_entered", detail);
}

export function atRealTables<Result>({ withoutLeavers }: RealDiceRules<Result>): Venue<Result> {
  return {
    tablesWithMatches: () => [],
    canPauseAtEnd: true,
    async updateRound({ now }, contest) {
      const schedule = withoutLeavers(contest.party);
      if (!isDeepStrictEqual(schedule, contest.party)) return { schedule };
      return isTimeUp(contest, now()) ? { isCutShort: true } : { dueAt: null };
    },
  };
}

export function realTables<Result extends TableResult>(
  rules: RoundRules<Result>,
  realDice: RealDiceRules<Result>,
): RealTables<Services, RoundsContest<Result>> {
  type Own = RoundsContest<Result>;

  async function enterResult(services: Services, contest: Own, sent: EnteredResult): Promise<Contest> {
    const { party } = contest;
    const { round, entry, replaces, playerId } = sent;
    refuseIfRoundIsAhead(contest, round);
    const table = tableAt(contest, sent);
    if (!table) throw new Refusal("invalid_request", `Round ${round} has no table ${sent.table}.`);
    if (playerId) refuseStranger(table, playerId);
    const result = realDice.readEntry(entry, table.guests);
    const stored = entryOf(table.result);
    if (isDeepStrictEqual(entry, stored)) return contest;
    if ((playerId && table.result) || !isDeepStrictEqual(replaces, stored)) throw resultEntered(table);
    if (round < party.rounds.length)
      throw new Refusal("round_over", `Round ${round + 1} has started, so the results of round ${round} stand.`);
    if (isTimeUp(contest, services.now())) throw contestOver();
    if (table.result) realDice.refuseCorrection?.(table.result, table.guests);

    const tables = latestRound(party);
    const { seats } = tables[sent.table - 1] as RoundTable<Result>;
    const rounds = party.rounds.with(-1, tables.with(sent.table - 1, { seats, result }));
    // A correction changes who goes where, so the break runs afresh.
    return changeContest(services, contest, { party: { ...party, rounds, nextRoundAt: null } });
  }

  function ringBell(contest: Own, round: number): Partial<Own> {
    const { party } = contest;
    if (!realDice.hasBell) throw new Refusal("invalid_request", `There is no bell in ${rules.terms.name}.`);
    refuseIfRoundIsAhead(contest, round);
    if (round < party.rounds.length || round === party.bellRungIn) return {};
    if (contest.status === "finished") throw contestOver();
    return { party: { ...party, bellRungIn: round } };
  }

  function startRound(contest: Own, round: number, room: Room): Partial<Own> {
    const { party } = contest;
    const present = party.rounds.length;
    if (round <= present) return {};
    refuseIfRoundIsAhead(contest, contest.status === "playing" ? round - 1 : round);
    const open = latestRound(party).flatMap(({ result }, index) => (result ? [] : `${index + 1}`));
    if (open.length) {
      const tables = open.length > 1 ? `Tables ${listed(open)} have` : `Table ${open[0]} has`;
      throw new Refusal("round_not_over", `${tables} no result yet in round ${present}.`);
    }
    if (rules.isLastRound(contest, party))
      throw new Refusal("invalid_request", `Round ${present} was the last. End the contest to finish it.`);
    if (room.paused) throw new Refusal("room_paused", "The room is paused. Resume it, and then start the round.");
    return { party: { ...rules.withNextRound(party, contest), roomPaused: undefined } };
  }

  function isSound({ guests, result }: ScheduledTable<Result>): boolean {
    if (!guests.every(Boolean)) return false;
    try {
      const read = realDice.readEntry(entryOf(result), guests);
      return isDeepStrictEqual(read.threw, result?.threw) && !result?.rolls;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  return {
    entryAt: (contest, place) => entryOf(tableAt(contest, place)?.result),
    scoresOf: ({ party }) => rules.scoresOf(party),
    enterResult,
    ringBell,
    startRound,
    // Only the latest round can lack a result.
    unsoundTables: (contest) =>
      tablesOf(contest, contest.party).filter((table) =>
        table.result ? !isSound(table) : table.round < contest.party.rounds.length,
      ),
  };
}
