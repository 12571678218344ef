import type { JSX } from "preact";
import type { ContestReply, StandingReply } from "../../../shared/api/replies/contests.ts";
import { RankTable } from "../../ui/standings.tsx";
import type { StandingsColumn } from "./format.ts";
import { formatOf } from "./format.ts";

const SEASON_COLUMNS: StandingsColumn[] = [
  ["contests", "Contests"],
  ["score", "Points"],
];

interface StandingsProps {
  standings: readonly StandingReply[];
  /** The name to mark as "you". */
  own?: string;
}

function Places({ standings, own, columns }: StandingsProps & { columns: readonly StandingsColumn[] }): JSX.Element {
  const rows = standings.map((standing) => ({ ...standing, rank: standing.place }));
  return <RankTable columns={columns} rows={rows} isOwn={(name) => name === own} />;
}

export function ContestStandings({ contest, own }: { contest: ContestReply; own?: string }): JSX.Element {
  const { standings, status, standingsHidden } = contest;
  if (standingsHidden) return <p class="empty">The host has hidden the standings. Players see only their own score.</p>;
  if (standings.length) return <Places standings={standings} own={own} columns={formatOf(contest).columns} />;
  if (contest.private) return <p class="empty">Only the host sees these results.</p>;
  return <p class="empty">{status === "finished" ? "Nobody played." : "Nobody has a score yet."}</p>;
}

interface SeasonProps extends StandingsProps {
  standings: readonly (StandingReply & { realDice?: number })[];
}

export function SeasonStandings({ standings, own }: SeasonProps): JSX.Element {
  if (!standings.length) return <p class="empty">No contest has counted towards this season yet.</p>;
  // A column of their own would leave no room for names on a phone.
  const rows = standings.map((row) => ({
    ...row,
    contests: row.realDice ? `${row.played} (${row.realDice})` : row.played,
  }));
  return (
    <>
      {standings.some(({ realDice }) => realDice) && <small>In brackets: the contests played with real dice.</small>}
      <Places standings={rows} own={own} columns={SEASON_COLUMNS} />
    </>
  );
}
