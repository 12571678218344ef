import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { accountAt, current } from "../../state/accounts.ts";
import { Name } from "../../ui/name.tsx";
import type { PartyTable } from "./party-seating.ts";
import { ContestStandings } from "./standings.tsx";

function Pair({ table: { names, winners, points }, team }: { table: PartyTable; team: number }): JSX.Element {
  return (
    <p class={winners.includes(team) ? "good" : undefined}>
      <span>
        <Name>{names[team]}</Name> and <Name>{names[team + 2]}</Name>
      </span>
      {winners.length > 0 && (
        <b>
          {winners.includes(team) && "won, "}
          {(points[team] ?? 0) + (points[team + 2] ?? 0)}
        </b>
      )}
    </p>
  );
}

export function TableList({ tables }: { tables: PartyTable[] }): JSX.Element {
  return (
    <ol class="party-list">
      {tables.map((table) => (
        <li key={table.matchId}>
          <a href={`#/${table.winners.length ? "replay" : "match"}/${table.matchId}`}>
            {table.winners.length ? "Replay" : "Watch"} round {table.round}, table {table.table}
          </a>
          <Pair table={table} team={0} />
          <Pair table={table} team={1} />
        </li>
      ))}
    </ol>
  );
}

export function PastRounds({ contest: { tables = [] } }: { contest: ContestReply }): JSX.Element | null {
  const played = tables.filter(({ winners }) => winners.length);
  if (!played.length) return null;
  return (
    <details class="card">
      <summary>Replay a table, and check its dice</summary>
      <TableList tables={played.toSorted((one, other) => other.round - one.round)} />
    </details>
  );
}

export function PartyStandings({ contest }: { contest: ContestReply }): JSX.Element {
  return (
    <section class="card stack tight party-standings">
      <h2>Standings</h2>
      <ContestStandings contest={contest} own={accountAt(contest, current.value?.name)?.name} />
    </section>
  );
}

export function Names({ names }: { names: string[] }): JSX.Element {
  return (
    <ul class="party-names">
      {names.map((name, row) => (
        <li key={row}>
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
}
