import type { Schedule, ScheduledTable } from "../../shared/contests/rounds.ts";
import type { Services } from "../core/services.ts";
import type { RoundsContest } from "./rules.ts";

/** A round has a new schedule to save, or waits until `dueAt`, or is left unfinished because the contest is over. */
type RoundUpdate<Result> = { schedule: Schedule<Result> } | { dueAt: number | null } | { isCutShort: true };

/** Where a contest's rounds are played: in the hall's own matches, or at real tables. */
export interface Venue<Result> {
  tablesWithMatches(contest: RoundsContest<Result>): ScheduledTable[];
  /** A contest that is paused stays open after its last round, so that the host can still correct a result. */
  canPauseAtEnd: boolean;
  /** Brings the present round up to date, while any of its tables has no result. */
  updateRound(services: Services, contest: RoundsContest<Result>): Promise<RoundUpdate<Result>>;
}
