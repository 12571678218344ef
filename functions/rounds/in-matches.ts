// A round that is played in the hall: each table is a match, and gives its result when it ends.

import { isTimeUp } from "../../shared/contests/contest.ts";
import type { Guest, Schedule, ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { latestRound, tablesOf } from "../../shared/contests/rounds.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import { dueAt, endAtTimeLimit } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { cancel, gameOf, isOpen, takeStep } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { allOf } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { cancelForFault } from "../matches/deadlines.ts";
import { replaysCorrectly, unlessDamaged } from "../matches/inspect.ts";
import { saveMatch } from "../matches/save-match.ts";
import { findRoom } from "../rooms/store.ts";
import { guestsStillIn, type RoundMatches, type RoundRules, type RoundsContest } from "./rules.ts";
import { emptyMatchAt, matchAt, releaseFromContest, seatLatecomers, unseatLeavers } from "./tables.ts";
import type { Venue } from "./venue.ts";

/** Opens the present round's tables, and brings each up to date. One whose rules the hall lacks waits for them. */
async function updateTables<Result extends TableResult>(
  services: Services,
  rules: RoundRules<Result>,
  contest: RoundsContest<Result>,
): Promise<RoundMatches> {
  const { games, now } = services;
  const tables = tablesOf(contest, contest.party, contest.party.rounds.length);
  /** A match that is damaged or cannot start counts as cancelled, so that the other tables go on. Nothing is saved. */
  async function atTable(table: ScheduledTable, work: () => Promise<Match | undefined>): Promise<Match | undefined> {
    const match = await unlessDamaged(services, table.matchId, work);
    if (match) return match;
    const empty = emptyMatchAt(services, rules, contest, table);
    return empty && cancel(empty, now(), "fault");
  }
  // The room is read once for all of the tables, and only if one has to be opened.
  let room: Promise<Room | undefined> | undefined;
  const readRoom = (): Promise<Room | undefined> => (room ??= findRoom(services.store, contest.room));
  const round = await allOf(
    tables.map(async (table) =>
      table.result ? undefined : atTable(table, () => matchAt(services, rules, contest, table, readRoom)),
    ),
  );
  async function update(read: Match, table: ScheduledTable): Promise<Match> {
    if (!isOpen(read)) return read;
    const game = gameOf(games, read);
    if (isTimeUp(contest, now())) return saveMatch(services, read, endAtTimeLimit(game, read, now()));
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

/** Frees whoever the new results put out, to play other games. It runs before they are saved, so a crash misses nobody. */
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

export function inMatches<Result extends TableResult>(rules: RoundRules<Result>): Venue<Result> {
  return {
    tablesWithMatches: (contest) => tablesOf(contest, contest.party),
    canPauseAtEnd: false,
    async updateRound(services, contest) {
      const round = await updateTables(services, rules, contest);
      const matches = round.filter((match) => match !== undefined);
      if (!matches.length && isTimeUp(contest, services.now())) return { isCutShort: true };
      if (matches.every(isOpen)) {
        // Nothing falls due at a table that is paused.
        const soonest = Math.min(...matches.map(dueAt));
        return { dueAt: soonest === Infinity ? null : soonest };
      }
      const scored = withResults(services, rules, contest.party, round);
      await releaseTheBeaten(services, rules, contest, scored);
      const isOver = isTimeUp(contest, services.now());
      return { schedule: rules.withReplays && !isOver ? rules.withReplays(scored) : scored };
    },
  };
}
