import type * as z from "zod/mini";
import type { ContestReply } from "../../shared/api/replies/contests.ts";
import type { JobProgress } from "../../shared/api/replies/fields.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Placed, Scored } from "../../shared/contests/places.ts";
import type { Entry } from "../../shared/contests/real-dice.ts";
import type { Guest, ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import type { Exit, FormatTerms } from "../../shared/contests/terms.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";

/** A contest as it now stands, and when time next changes it. */
export interface Progress {
  contest: Contest;
  dueAt: number | null;
  /** How far its end has come, if that takes more than one request. */
  progress?: JobProgress;
}

/** Which part of a contest's standings to show, and whose own figures to add. */
export interface StandingsQuery {
  from?: number;
  limit?: number;
  playerId?: string;
  /** "host", or the id of the player who asks. A GET in a public room knows the player only if the contest is private. */
  askedBy?: string;
}

/** A format may add reply fields of its own to these. */
export type Standings = Pick<ContestReply, "standings" | "unranked" | "nextCursor" | "own" | "exit">;

/** A real table's result, as someone sends it. */
export interface EnteredResult {
  round: number;
  table: number;
  entry: Entry;
  /** What the sender takes the table's result to be so far. */
  replaces: Entry;
  /** The sender, unless it is the host. */
  playerId?: string;
}

/** How a contest with `realDice` is run. Each change is safe to repeat, and may throw a refusal instead. */
export interface RealTables<Services, Own extends Contest> {
  entryAt(contest: Own, place: Pick<EnteredResult, "round" | "table">): Entry;
  /** For each guest, ranked or not: the tables that they have played at, and in `score` those that they have won. */
  scoresOf(contest: Own): Scored[];
  enterResult(services: Services, contest: Own, sent: EnteredResult): Promise<Contest>;
  /** Gives the fields to change, and saves nothing. So does `startRound`. */
  ringBell(contest: Own, round: number): Partial<Own>;
  startRound(contest: Own, round: number, room: Room): Partial<Own>;
  /** For the audit: the tables whose stored result nobody could have entered. */
  unsoundTables(contest: Own): ScheduledTable[];
}

/**
 * The server's side of a way to hold a contest. `Own` is a contest with the format's `storedFields`.
 * Any method may throw `Conflict`, and is then called again with a fresh read.
 * Use it as `ContestFormat`, from services.ts.
 */
export interface ContestFormatOf<Services, Own extends Contest> extends FormatTerms {
  /** The schemas of the fields that it stores in the contest's item. They check a backup. */
  storedFields?: z.core.$ZodShape;
  /** Those fields in a new contest. */
  initialFields?: Partial<Own>;
  /** Adds players. It skips anyone who is in already, has an `exit`, or is being removed. */
  enter(services: Services, contest: Own, playerIds: string[]): Promise<Contest>;
  /** "Add everyone" gives `enter` this many players at a time. Without it, all at once. */
  mostEnteredAtOnce?: number;
  /** For a format that nobody has to join: writes the `Entrant` row of a player who is opening their first match. */
  enterAtTable?(services: Services, contest: Own, playerId: string): Promise<unknown>;
  /**
   * Takes a player out of a contest that has not ended, so that they are not ranked, and out of their open match in it.
   * It is safe to repeat, and does nothing for someone who is not in it. It may throw a refusal instead.
   */
  leave(services: Services, contest: Own, playerId: string, exit: Exit): Promise<Contest>;
  /** Lets back in a player who has an `exit`. It may throw a refusal instead. */
  readmit(services: Services, contest: Own, player: Player): Promise<Contest>;
  /** The fields that change at the start. It may throw a refusal instead. */
  start?(services: Services, contest: Own): Promise<Partial<Own>>;
  /** The fields that change when the host pauses or resumes. Without this, it cannot be paused. */
  pause?(services: Services, contest: Own, paused: boolean): Partial<Own>;
  /**
   * Saves whatever time and finished matches have changed in a running contest, including its end. Every read calls it.
   * So does the sweeper: at each sweep, or, if the contest has `minutes` or `due`, once its time is up.
   */
  advance(services: Services, contest: Own): Promise<Progress>;
  /** The host ends a running contest. `advance` is called next. */
  end(services: Services, contest: Own): Promise<Contest>;
  standings(services: Services, contest: Own, query: StandingsQuery): Promise<Standings>;
  /** The places in a finished contest, for the season. */
  finalPlaces(services: Services, contest: Own): Promise<Placed[]>;
  /** Takes a removed player's name out. They keep a place only if the contest had ended. */
  forget(services: Services, contest: Own, playerId: string): Promise<void>;
  /** Gives a player's entry the name that they have now. It is safe to repeat. */
  rename(services: Services, contest: Own, player: Player): Promise<void>;
  /** For a format that opens its own tables. Without this, players open them, and results go to their `Entrant` rows. */
  scheduling?: {
    /** The tables that have a match, or will have. With real dice there are none. */
    tablesOf(contest: Own): ScheduledTable[];
    /** The guests who may still get a table. */
    stillIn(contest: Own): Guest[];
    /** What the contest stores of a match that is over. */
    resultOf(game: Game, match: Match): TableResult;
    /** Leaving a table only hands the seat to the house. */
    leavingIsAutoplay: boolean;
  };
  /** For a format that takes `realDice`. */
  realTables?: RealTables<Services, Own>;
}
