import type { ComponentChildren, JSX } from "preact";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Figures } from "../../shared/players/boards.ts";
import { Name } from "./name.tsx";
import { seconds } from "./seconds.ts";

interface RankTableProps {
  /** The columns after the name: for each, the field of a row, and the heading. */
  columns: readonly (readonly [field: string, heading: string])[];
  rows: readonly { name: string; rank?: number | null; [field: string]: ComponentChildren }[];
  /** Whether to mark a name as "you". */
  isOwn: (name: string) => boolean;
}

/** Ranked names with their figures: a leaderboard, a contest's standings or a season's. */
export function RankTable({ columns, rows, isOwn }: RankTableProps): JSX.Element {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Name</th>
          {columns.map(([field, heading]) => (
            <th key={field} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={isOwn(row.name) ? "own" : undefined}>
            <td>
              <span data-rank={row.rank}>{row.rank ?? "–"}</span>
            </td>
            <th scope="row">
              <Name>{row.name}</Name> {isOwn(row.name) && <span class="tag">you</span>}
            </th>
            {columns.map(([field]) => (
              <td key={field} class="number">
                {row[field]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const BOARD_COLUMNS: [keyof Figures, string][] = [
  ["gamesPlayed", "Played"],
  ["gamesWon", "Won"],
  ["chips", "Chips"],
  ["score", "Score"],
  ["milliseconds", "Time"],
];

interface StandingsProps extends Pick<ReplyOf<"GET /api/leaderboard">, "entries"> {
  /** Finds this browser's account for a name, which is then marked as "you". */
  accountOf?: (name: string) => object | undefined;
}

/** A leaderboard, with a column for each figure that its entries have. */
export function Standings({ entries, accountOf }: StandingsProps): JSX.Element {
  const [first] = entries;
  if (!first) return <p class="empty">Nobody is on this leaderboard yet. The first place is there for the taking.</p>;
  const columns = BOARD_COLUMNS.filter(([field]) => field in first);
  const rows = entries.map((entry) => ({ ...entry, milliseconds: seconds(entry.milliseconds ?? 0) }));
  return <RankTable columns={columns} rows={rows} isOwn={(name) => !!accountOf?.(name)} />;
}
