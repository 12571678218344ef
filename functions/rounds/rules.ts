import type * as z from "zod/mini";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Placed, Scored } from "../../shared/contests/places.ts";
import type { Entry } from "../../shared/contests/real-dice.ts";
import type { Guest, Schedule, ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { isPlaying } from "../../shared/contests/rounds.ts";
import type { FormatTerms } from "../../shared/contests/terms.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Step } from "../../shared/engine/log.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Standings } from "../core/contest-format.ts";

/** A contest that is played in rounds. Its schedule is stored under the name `party`. */
export type RoundsContest<Result> = Contest & { party: Schedule<Result> };

/** By table, the matches of the present round. Undefined if its result is stored already, or the hall lacks its rules. */
export type RoundMatches = (Match | undefined)[];

export interface RealDiceRules<Result> {
  /** Checks what was entered for a table, and gives what to store. It may throw a refusal instead. */
  readEntry(entry: Entry, guests: Guest[]): Result;
  /** Throws a refusal if even the host cannot change this result. */
  refuseCorrection?(stored: Result, guests: Guest[]): void;
  /** Deals with those who have left a table of the present round that has no result. */
  withoutLeavers(schedule: Schedule<Result>): Schedule<Result>;
  hasBell: boolean;
}

/** What a format with rounds gives to `formatWithRounds`: who plays whom, and what a table's result means. */
export interface RoundRules<Result extends TableResult> {
  terms: FormatTerms;
  resultSchema: z.ZodMiniType<Result>;
  /** Gives the same schedule if the player is in it already. It may throw a refusal. */
  addGuest(schedule: Schedule<Result>, player: Player): Schedule<Result>;
  withFirstRound(schedule: Schedule<Result>, seed: string, contest: Contest): Schedule<Result>;
  withNextRound(schedule: Schedule<Result>, contest: Contest): Schedule<Result>;
  /** Adds tables to the present round, for results that decided nothing. */
  withReplays?(schedule: Schedule<Result>): Schedule<Result>;
  /** The guests who may yet be seated, as indexes. Without this, it is all who have not left. */
  stillIn?(schedule: Schedule<Result>): number[];
  isLastRound(contest: Contest, schedule: Schedule<Result>): boolean;
  /** The game and options to open a table with. */
  playAt(contest: Contest, table: ScheduledTable): { game: string; options: unknown };
  /** A step that an open match must take now because of the round's other tables. */
  stepFor?(match: Match, round: RoundMatches): Step | undefined;
  resultOf(game: Game, match: Match): Result;
  /** A score for each guest, ranked or not. */
  scoresOf(schedule: Schedule<Result>): Scored[];
  /** It leaves out guests who are `withdrawn`. */
  placesOf(schedule: Schedule<Result>): Placed[];
  /** The standings, and any reply fields of the format's own. */
  show(contest: Contest, schedule: Schedule<Result>): Pick<Standings, "standings">;
  leavingIsAutoplay: boolean;
  /** Whoever ends a round on autoplay begins the next on it. */
  autoplayLasts: boolean;
  /** For a format whose terms take `realDice`. */
  realDice?: RealDiceRules<Result>;
}

export function guestsStillIn<Result extends TableResult>(
  rules: RoundRules<Result>,
  schedule: Schedule<Result>,
): Guest[] {
  const indexes = rules.stillIn?.(schedule);
  return schedule.guests.filter((guest, index) => isPlaying(guest) && (indexes?.includes(index) ?? true));
}
