import type { ReportedPlayer, ResultReply } from "../api/routes/reports.ts";
import { sum } from "../engine/numbers.ts";
import { averageOf, type Judgement, type SeatFindings } from "./judgement.ts";

/** One pupil's line of a contest's report. */
export interface ReportRow {
  name: string;
  played: number;
  wins: number;
  averageScore?: number;
  /** How many of their matches are in `judgement`. */
  judged: number;
  judgement?: Judgement;
}

export const resultsIn = ({ results }: ReportedPlayer, game: string | undefined): ResultReply[] =>
  results.filter((result) => game === undefined || result.game === game);

/** Without a `game`, it counts matches and wins only: different games' scores and costs cannot be added. */
export function rowOf(player: ReportedPlayer, game: string | undefined, findings: readonly SeatFindings[]): ReportRow {
  const results = resultsIn(player, game);
  const scores = game === undefined ? [] : results.flatMap(({ score }) => score ?? []);
  const judgements = findings.flatMap(({ judgement }) => judgement ?? []);
  return {
    name: player.name,
    played: results.length,
    wins: results.filter(({ won }) => won).length,
    averageScore: scores.length ? sum(scores) / scores.length : undefined,
    judged: judgements.length,
    judgement: averageOf(judgements),
  };
}

/** Whether these are solo games for a score. Those end as draws, so a report has no wins to show. */
export function isForScoresAlone(results: readonly ResultReply[]): boolean {
  const scored = results.filter(({ score }) => score !== undefined);
  return scored.length > 0 && scored.every(({ draw }) => draw) && !results.some(({ won }) => won);
}
