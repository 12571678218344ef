import type { JSX } from "preact";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Figures } from "../../shared/players/boards.ts";
import { seconds } from "../client/clock.ts";
import { Name } from "./name.tsx";

const COLUMNS: [keyof Figures, string][] = [
  ["gamesPlayed", "Played"],
  ["gamesWon", "Won"],
  ["chips", "Chips"],
  ["score", "Score"],
  ["milliseconds", "Time"],
];

interface StandingsProps extends Pick<ReplyOf<"GET /api/leaderboard">, "entries"> {
  /** Finds the account for a name that is to be marked as "you". */
  accountOf?: (name: string) => object | undefined;
}

export function Standings({ entries, accountOf = () => undefined }: StandingsProps): JSX.Element {
  const [first] = entries;
  if (!first) return <p class="empty">Nobody is on this board yet. The first place is there for the taking.</p>;
  const columns = COLUMNS.filter(([field]) => field in first);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Name</th>
          {columns.map(([field, label]) => (
            <th key={field} scope="col" class="number">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.name} class={accountOf(entry.name) && "own"}>
            <td>
              <span data-rank={entry.rank}>{entry.rank ?? "–"}</span>
            </td>
            <th scope="row">
              <Name>{entry.name}</Name> {accountOf(entry.name) && <span class="tag">you</span>}
            </th>
            {columns.map(([field]) => (
              <td key={field} class="number">
                {field === "milliseconds" ? seconds(entry[field] ?? 0) : entry[field]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
