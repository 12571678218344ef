// The scheduler of every format with rounds. Each step follows from what is stored, so a crash loses none.

import { isDeepStrictEqual } from "node:util";
import { isTimeUp } from "../../shared/contests/contest.ts";
import type { Guest, Schedule, ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { latestRound, tablesOf } from "../../shared/contests/rounds.ts";
import { SECONDS_BETWEEN_ROUNDS } from "../../shared/contests/terms.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import { dueAt, endWithContest } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { cancel, isOpen, takeStep } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { changeContest } from "../contests/progress.ts";
import { allOf } from "../core/batches.ts";
import type { Progress } from "../core/contest-format.ts";
import type { Services } from "../core/services.ts";
import { cancelForFault } from "../matches/deadlines.ts";
import { replaysCorrectly, unlessDamaged } from "../matches/inspect.ts";
import { gameOf, saveMatch } from "../matches/save-match.ts";
import { findRoom } from "../rooms/store.ts";
import { guestsStillIn, type RoundMatches, type RoundRules, type RoundsContest } from "./rules.ts";
import { emptyMatchAt, matchAt, releaseFromContest, seatLatecomers, unseatLeavers } from "./tables.ts";

const BREAK_MS = SECONDS_BETWEEN_ROUNDS * 1000;

/** Opens the present round's tables, and brings each up to date. One whose rules the hall lacks waits for them. */
async function updateTables<Result extends TableResult>(
  services: Services,
  rules: RoundRules<Result>,
  contest: RoundsContest<Result>,
): Promise<RoundMatches> {
  const { games, now } = services;
  const tables = tablesOf(contest, contest.party, contest.party.rounds.length);
  /** A match that is damaged or cannot start counts as a cancelled one, so that the other tables can go on. It is not changed. */
  async function atTable(table: ScheduledTable, work: () => Promise<Match | undefined>): Promise<Match | undefined> {
    const match = await unlessDamaged(services, table.matchId, work);
    if (match) return match;
    const empty = emptyMatchAt(services, rules, contest, table);
    return empty && cancel(empty, now(), "fault");
  }
  const round = await allOf(
    tables.map(async (table) =>
      table.result ? undefined : atTable(table, () => matchAt(services, rules, contest, table)),
    ),
  );
  async function update(read: Match, table: ScheduledTable): Promise<Match> {
    if (!isOpen(read)) return read;
    const game = gameOf(games, read);
    if (isTimeUp(contest, now())) return saveMatch(services, read, endWithContest(game, read, now()));
    if (!game) return read;
    const match = await seatLatecomers(services, await unseatLeavers(services, read, table), table);
    const step = isOpen(match) && rules.stepFor?.(match, round);
    return step ? saveMatch(services, match, takeStep(game, match, step, now()).match) : match;
  }
  return allOf(
    tables.map(async (table, index) => {
      const read = round[index];
      if (!read) return undefined;
      const match = await atTable(table, () =>
        update(read, table).catch((error) => {
          if (error instanceof GameFault && replaysCorrectly(games, read)) return cancelForFault(services, read, error);
          throw error;
        }),
      );
      return match && gameOf(games, match) ? match : undefined;
    }),
  );
}

/** Stores the result of each match that has ended, and notes who ended it on autoplay. */
function withResults<Result extends TableResult>(
  { games }: Services,
  rules: RoundRules<Result>,
  schedule: Schedule<Result>,
  matches: RoundMatches,
): Schedule<Result> {
  const guests = [...schedule.guests];
  const round = latestRound(schedule).map((table, index) => {
    const match = matches[index];
    if (!match || isOpen(match)) return table;
    for (const [seat, guestIndex] of table.seats.entries()) {
      if (!rules.autoplayLasts || !match.seats[seat]?.player) continue;
      const { autoplay: _, ...guest } = guests[guestIndex] as Guest;
      guests[guestIndex] = match.play?.controls[seat]?.house ? { ...guest, autoplay: true } : guest;
    }
    return { ...table, result: rules.resultOf(games.rulesOf(match), match) };
  });
  return { ...schedule, guests, rounds: schedule.rounds.with(-1, round) };
}

/** Lets those whom new results put out play other games. It comes before the results are saved, so a crash misses nobody. */
async function releaseTheBeaten<Result extends TableResult>(
  services: Services,
  rules: RoundRules<Result>,
  { id, party }: RoundsContest<Result>,
  scored: Schedule<Result>,
): Promise<void> {
  const idsIn = (schedule: Schedule<Result>): string[] =>
    guestsStillIn(rules, schedule).map(({ playerId }) => playerId as string);
  const staying = idsIn(scored);
  const beaten = idsIn(party).filter((playerId) => !staying.includes(playerId));
  await allOf(beaten.map((playerId) => releaseFromContest(services, id, playerId)));
}

function finished<Result>({ party, endsAt }: RoundsContest<Result>, now: number): Partial<RoundsContest<Result>> {
  return {
    status: "finished",
    endsAt: Math.min(endsAt ?? now, now),
    party: { ...party, nextRoundAt: null, paused: false, roomPaused: undefined },
  };
}

/** The change that follows a finished round: the end, a break, or the next round. Undefined during the break. */
function afterRound<Result extends TableResult>(
  rules: RoundRules<Result>,
  contest: RoundsContest<Result>,
  { paused: roomPaused, resumedAt = 0 }: Partial<Room>,
  now: number,
): Partial<RoundsContest<Result>> | undefined {
  const { party } = contest;
  if (isTimeUp(contest, now)) return finished(contest, now);
  if (rules.isLastRound(contest, party)) {
    if (!contest.realDice || !party.paused) return finished(contest, now);
    // It waits for the host, who may yet correct a slip. A break is on only if someone's leaving made this round the last.
    return party.nextRoundAt === null ? undefined : { party: { ...party, nextRoundAt: null } };
  }
  // After the room's pause, the break runs afresh.
  const nextRoundAt = Math.max(party.nextRoundAt ?? now + BREAK_MS, resumedAt + BREAK_MS);
  if (nextRoundAt !== party.nextRoundAt || roomPaused !== party.roomPaused)
    return { party: { ...party, nextRoundAt, roomPaused } };
  if (!party.paused && !roomPaused && nextRoundAt <= now) return { party: rules.withNextRound(party, contest) };
}

/** Takes the contest as far as it can go now. */
export async function advanceRounds<Result extends TableResult>(
  services: Services,
  rules: RoundRules<Result>,
  contest: RoundsContest<Result>,
): Promise<Progress> {
  const { party, status } = contest;
  if (status !== "playing") return { contest, dueAt: null };
  const saveAndGoOn = async (change: Partial<RoundsContest<Result>>): Promise<Progress> =>
    advanceRounds(services, rules, await changeContest(services, contest, change));

  if (latestRound(party).every(({ result }) => result)) {
    const room = await findRoom(services.store, contest.room);
    const change = afterRound(rules, contest, room ?? {}, services.now());
    return change
      ? saveAndGoOn(change)
      : { contest, dueAt: party.paused || party.roomPaused ? null : party.nextRoundAt };
  }
  if (contest.realDice && rules.realDice) {
    const seated = rules.realDice.withoutLeavers(party);
    if (!isDeepStrictEqual(seated, party)) return saveAndGoOn({ party: seated });
    const now = services.now();
    return isTimeUp(contest, now) ? saveAndGoOn(finished(contest, now)) : { contest, dueAt: null };
  }
  const round = await updateTables(services, rules, contest);
  const matches = round.filter((match) => match !== undefined);
  if (!matches.length && isTimeUp(contest, services.now())) return saveAndGoOn(finished(contest, services.now()));
  const soonest = Math.min(...matches.map(dueAt));
  // Nothing falls due at a table that is paused.
  if (matches.every(isOpen)) return { contest, dueAt: soonest === Infinity ? null : soonest };
  const scored = withResults(services, rules, party, round);
  await releaseTheBeaten(services, rules, contest, scored);
  const isOver = isTimeUp(contest, services.now());
  return saveAndGoOn({ party: rules.withReplays && !isOver ? rules.withReplays(scored) : scored });
}
