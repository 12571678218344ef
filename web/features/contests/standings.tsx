import type { JSX } from "preact";
import type { ContestReply, StandingReply } from "../../../shared/api/replies/contests.ts";
import { Name } from "../../ui/name.tsx";

type Column = [field: Exclude<keyof StandingReply, "name" | "place">, label: string];

/** The score comes last. */
const COLUMNS: Record<ContestReply["format"] | "season", Column[]> = {
  chips: [
    ["played", "Played"],
    ["score", "Chips"],
  ],
  wins: [
    ["played", "Played"],
    ["score", "Wins"],
  ],
  "party-bunco": [
    ["points", "Points"],
    ["buncos", "Buncos"],
    ["score", "Won"],
  ],
  season: [
    ["played", "Contests"],
    ["score", "Points"],
  ],
};

interface StandingsProps {
  standings: readonly StandingReply[];
  /** The name of the row to mark as "you". */
  own?: string;
}

function Places({ standings, own, columns }: StandingsProps & { columns: Column[] }): JSX.Element {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Name</th>
          {columns.map(([field, label]) => (
            <th key={field} scope="col" class="number">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing, row) => (
          <tr key={row} class={standing.name === own ? "own" : undefined}>
            <td>
              <span data-rank={standing.place}>{standing.place}</span>
            </td>
            <th scope="row">
              <Name>{standing.name}</Name> {standing.name === own && <span class="tag">you</span>}
            </th>
            {columns.map(([field]) => (
              <td key={field} class="number">
                {standing[field]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Those who share a place get the same medal. */
export function ContestStandings({ contest, own }: { contest: ContestReply; own?: string }): JSX.Element {
  const { standings, format, status } = contest;
  if (standings.length) return <Places standings={standings} own={own} columns={COLUMNS[format]} />;
  return <p class="empty">{status === "finished" ? "Nobody played." : "Nobody has a score yet."}</p>;
}

export function SeasonStandings(props: StandingsProps): JSX.Element {
  if (props.standings.length) return <Places {...props} columns={COLUMNS.season} />;
  return <p class="empty">No contest has counted towards this season yet.</p>;
}
