// The state of a contest that is played in rounds: who is in it, and who sits at which table in each round.

import * as z from "zod/mini";
import { count, id, maybeCount, optionalCount, optionalTrue } from "../core/stored-fields.ts";
import { rollCountsSchema } from "../dice-lab/roll-counts.ts";
import { Dice } from "../engine/dice.ts";
import type { Player } from "../players/player.ts";
import { type Contest, idIn } from "./contest.ts";
import { EXITS, type Exit, overrules, REMOVED_NAME } from "./terms.ts";

const guestSchema = z.strictObject({
  /** Null for the house, and for a player who was removed. */
  playerId: z.nullable(id),
  name: z.string(),
  house: optionalTrue,
  /** They ended their last round on autoplay, and so begin the next on it. */
  autoplay: optionalTrue,
  /** They left or were removed before the contest ended, and so are not ranked. */
  withdrawn: optionalTrue,
});

/** A format may store more of a table's result than this. */
export const tableResultSchema = z.strictObject({
  /** Seats. A table whose match was cancelled has none. */
  winners: z.array(count),
  /** The faces that the table's people rolled. */
  rolls: z.optional(rollCountsSchema),
  /** The seats that made a move of their own. Format 2 did not store it, and ranked everyone. */
  threw: z.optional(z.array(count)),
});

export type Guest = z.infer<typeof guestSchema>;
export type TableResult = z.infer<typeof tableResultSchema>;

/** Whether a table's match was played to its end, with a winner or without. Otherwise it is open, or was cancelled. */
export const wasPlayed = (result?: TableResult): boolean => !!result?.threw || !!result?.winners.length;

/** Whether a guest is a person who still takes part. */
export const isPlaying = (guest?: Guest): boolean => !!guest?.playerId && !guest.withdrawn;

export interface RoundTable<Result = TableResult> {
  /** By seat, an index into `guests`. */
  seats: number[];
  result?: Result;
}

export interface Schedule<Result = TableResult> {
  guests: Guest[];
  rounds: RoundTable<Result>[][];
  /** Set between rounds. */
  nextRoundAt: number | null;
  paused: boolean;
  /** Between rounds: the whole room was paused when the contest was last read. */
  roomPaused?: true;
  /** With real dice: the last round in which the host rang the bell. */
  bellRungIn?: number;
  /** By player id, those who had joined and are now out. */
  exits?: Record<string, Exit>;
}

export function scheduleSchema<Result>(result: z.ZodMiniType<Result>): z.ZodMiniType<Schedule<Result>> {
  return z.strictObject({
    guests: z.array(guestSchema),
    rounds: z.array(z.array(z.strictObject({ seats: z.array(count), result: z.optional(result) }))),
    nextRoundAt: maybeCount,
    paused: z.boolean(),
    roomPaused: optionalTrue,
    bellRungIn: optionalCount,
    exits: z.optional(z.record(id, z.enum(EXITS))),
  });
}

export const EMPTY_SCHEDULE: Schedule<never> = { guests: [], rounds: [], nextRoundAt: null, paused: false };

/** One table of one round, both counted from 1. */
export interface ScheduledTable<Result = TableResult> {
  round: number;
  table: number;
  /** With real dice, no match ever has it. */
  matchId: string;
  /** By seat. */
  guests: Guest[];
  result?: Result;
}

export const latestRound = <Result>({ rounds }: Schedule<Result>): RoundTable<Result>[] => rounds.at(-1) ?? [];

/** A random order, for the first round. */
export function shuffled<Each>(all: readonly Each[], seed: string): Each[] {
  const dice = new Dice(seed, 0);
  const left = [...all];
  return all.flatMap(() => left.splice(left.length > 1 ? dice.roll(left.length).value - 1 : 0, 1));
}

export function guestsAt({ guests }: Schedule, { seats }: RoundTable): Guest[] {
  return seats.map((index) => guests[index] as Guest);
}

/** The tables of every round, or of the rounds from `firstRound` on. */
export function tablesOf<Result extends TableResult>(
  contest: Contest,
  schedule: Schedule<Result>,
  firstRound = 1,
): ScheduledTable<Result>[] {
  return schedule.rounds.slice(firstRound - 1).flatMap((tables, roundIndex) =>
    tables.map((each, tableIndex) => {
      const [round, table] = [firstRound + roundIndex, tableIndex + 1];
      const matchId = idIn(contest, "round", round, table);
      return { round, table, matchId, guests: guestsAt(schedule, each), result: each.result };
    }),
  );
}

/** Takes a guest off the list. Once there are rounds, they refer to guests by index, so `standIn` takes the place. */
function withoutGuest<Result>(
  schedule: Schedule<Result>,
  playerId: string,
  standIn: (guest: Guest) => Guest,
): Schedule<Result> {
  const { guests, rounds } = schedule;
  const guest = guests.find((each) => each.playerId === playerId);
  if (!guest) return schedule;
  const index = guests.indexOf(guest);
  return { ...schedule, guests: rounds.length ? guests.with(index, standIn(guest)) : guests.toSpliced(index, 1) };
}

export function withExit<Result>(schedule: Schedule<Result>, playerId: string, exit: Exit): Schedule<Result> {
  const earlier = schedule.exits?.[playerId];
  const after = withoutGuest(schedule, playerId, (guest) => ({ ...guest, withdrawn: true }));
  const isNews = earlier ? overrules(exit, earlier) : after !== schedule;
  return isNews ? { ...after, exits: { ...schedule.exits, [playerId]: exit } } : schedule;
}

export function withoutExit<Result>(schedule: Schedule<Result>, playerId: string): Schedule<Result> {
  const { [playerId]: exit, ...exits } = schedule.exits ?? {};
  return exit ? { ...schedule, exits } : schedule;
}

export function removeGuest<Result>(schedule: Schedule<Result>, playerId: string, hasEnded: boolean): Schedule<Result> {
  return withoutGuest(withoutExit(schedule, playerId), playerId, ({ withdrawn }) => ({
    playerId: null,
    name: REMOVED_NAME,
    ...((withdrawn || !hasEnded) && { withdrawn: true }),
  }));
}

export function renameGuest<Result>(schedule: Schedule<Result>, { id, name }: Player): Schedule<Result> {
  const isStale = (guest: Guest): boolean => guest.playerId === id && guest.name !== name;
  const { guests } = schedule;
  if (!guests.some(isStale)) return schedule;
  return { ...schedule, guests: guests.map((guest) => (isStale(guest) ? { ...guest, name } : guest)) };
}
