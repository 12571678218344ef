import type { JSX } from "preact";
import { sum } from "../../../shared/engine/numbers.ts";
import { counted } from "../../../shared/engine/words.ts";
import { PARTY_SEATS } from "../../../shared/formats/bunco-night/terms.ts";
import { PageHeader, RollsLink } from "../../features/contests/page-parts.tsx";
import { placeOf } from "../../features/contests/places.ts";
import { ownNameIn } from "../../features/contests/players-here.ts";
import { ContestStandings } from "../../features/contests/standings.tsx";
import { NameList, Unranked } from "../../features/contests/summary.tsx";
import { Confetti } from "../../games/party-bunco/art.tsx";
import { accountAt } from "../../state/accounts.ts";
import { Name } from "../../ui/name.tsx";
import type { NightProps, NightTable } from "./night.ts";
import { TEAMS } from "./night.ts";

function Team({ table, seats }: { table: NightTable; seats: number[] }): JSX.Element {
  const { names, winners, points } = table;
  const [first, second] = seats.map((seat) => names[seat]);
  const hasWon = seats.some((seat) => winners.includes(seat));
  return (
    <p class={hasWon ? "good" : undefined}>
      <span>
        <Name>{first}</Name> and <Name>{second}</Name>
      </span>
      {winners.length > 0 && (
        <b>
          {hasWon && "won, "}
          {sum(seats.map((seat) => points[seat] ?? 0))}
        </b>
      )}
    </p>
  );
}

export function TableList({ tables }: { tables: NightTable[] }): JSX.Element {
  return (
    <ol class="party-list">
      {tables.map((table) => (
        <li key={table.matchId}>
          <a href={`#/${table.winners.length ? "replay" : "match"}/${table.matchId}`}>
            {table.winners.length ? "Replay" : "Watch"} round {table.round}, table {table.table}
          </a>
          {TEAMS.map((seats, team) => (
            <Team key={team} table={table} seats={seats} />
          ))}
        </li>
      ))}
    </ol>
  );
}

export function PastRounds({ contest: { tables } }: NightProps): JSX.Element | null {
  const played = tables.filter(({ winners }) => winners.length);
  if (!played.length) return null;
  return (
    <details class="card">
      <summary>Replay a table, and check its dice</summary>
      <TableList tables={played.toSorted((one, other) => other.round - one.round)} />
    </details>
  );
}

export function NightStandings({ contest }: NightProps): JSX.Element {
  return (
    <section class="card stack tight party-standings">
      <h2>Standings</h2>
      <ContestStandings contest={contest} own={ownNameIn(contest)} />
    </section>
  );
}

/** Before the start. */
export function Joined({ contest }: NightProps): JSX.Element {
  return (
    <section class="card stack tight">
      <Unranked contest={contest} />
      {contest.unranked.length < PARTY_SEATS && <p class="muted">A Bunco night needs {PARTY_SEATS} players.</p>}
    </section>
  );
}

function Award({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  if (!names.length) return null;
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      <NameList names={names} />
    </section>
  );
}

export function NightResult({ contest }: NightProps): JSX.Element {
  const { standings, unranked, party, realDice } = contest;
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const most = (figure: "buncos" | "losses"): number => Math.max(...standings.map((row) => row[figure]));
  return (
    <div class="stack narrow">
      <PageHeader contest={contest} />
      {winners.length > 0 && (
        <section class="card stack tight result won party-winners">
          <h2>{winners.length > 1 ? "The night's winners" : "The night's winner"}</h2>
          <NameList names={winners} />
          {standings
            .filter(({ name }) => accountAt(contest, name))
            .map(({ name, score, played }) => (
              <p key={name}>
                <Name>{name}</Name> is <b>{placeOf(contest, name)}</b> of {standings.length}, with {score} of{" "}
                {counted(played, "round")} won.
              </p>
            ))}
        </section>
      )}
      <Award title={`Most Buncos: ${most("buncos")}`} names={party.mostBuncos} />
      <Award title={`Most losses: ${most("losses")}`} names={party.mostLosses} />
      <NightStandings contest={contest} />
      {contest.startedAt && (
        <Award title={realDice ? "Did not play" : "Not ranked: no throw of their own"} names={unranked} />
      )}
      {!realDice && <PastRounds contest={contest} />}
      <RollsLink contest={contest} />
      <a class="button" href="#/">
        Back to the games
      </a>
      {winners.length > 0 && <Confetti />}
    </div>
  );
}
