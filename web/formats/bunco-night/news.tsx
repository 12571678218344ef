import type { JSX } from "preact";
import { placeOf } from "../../features/contests/places.ts";
import { Seconds } from "../../features/contests/time-left.tsx";
import type { Account } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";
import type { NightProps } from "./night.ts";
import { nextSeatOf, partnerOf, roundsWonBy } from "./night.ts";
import type { OwnTable } from "./own-tables.ts";

interface GuestProps extends NightProps {
  account: Account;
}

/** One player's partner, score and place. */
export function GuestLine({ contest, account: { name }, table }: GuestProps & { table: OwnTable }): JSX.Element {
  const { seats } = table.live.match.value;
  const hasPlayed = contest.tables.some(({ names, winners }) => winners.length > 0 && names.includes(name));
  const place = placeOf(contest, name) || (hasPlayed ? "not ranked yet" : "");
  const partner = partnerOf(
    name,
    seats.map((seat) => seat.name),
  );
  return (
    <p class="party-guest">
      <span>
        <Name>{name}</Name> with <Name>{partner}</Name>
      </span>
      <b>
        {roundsWonBy(contest, name)} won{place && `, ${place}`}
      </b>
    </p>
  );
}

export function NextSeat({ contest, account: { name } }: GuestProps): JSX.Element | null {
  const next = nextSeatOf(contest, name);
  if (!next) return null;
  return (
    <p class="party-next">
      Next for <Name>{name}</Name>: <b>{next.table === 1 ? "the head table" : `table ${next.table}`}</b>, with{" "}
      <b>
        <Name>{next.partner}</Name>
      </b>
      .
    </p>
  );
}

/** After the bell: when the next round starts, or what it is waiting for. */
export function WhenNext({ contest: { status, party } }: NightProps): JSX.Element {
  const { round, rounds, paused, nextRoundAt, nextTables } = party;
  if (status === "finished") return <p>That was the last round. Here comes the result…</p>;
  if (!nextTables)
    return <p>{round < rounds ? "The other tables are finishing." : "The last tables are finishing."}</p>;
  if (paused || !nextRoundAt) return <p>The host has paused. Round {round + 1} starts when they resume.</p>;
  return (
    <p>
      Round {round + 1} starts <Seconds until={nextRoundAt} />.
    </p>
  );
}

interface IntervalProps extends NightProps {
  table: OwnTable;
  guests: Account[];
}

/** Between rounds: how this table's round went, and where this screen's players sit next. */
export function Interval({ contest, table, guests }: IntervalProps): JSX.Element {
  const { seats, winners, status } = table.live.match.value;
  const own = [...seats.keys()].filter((seat) => guests.some(({ name }) => name === seats[seat]?.name));
  const victors = own.filter((seat) => winners.includes(seat));
  const isSplit = victors.length > 0 && victors.length < own.length;
  const outcome = status === "cancelled" ? "was called off" : isSplit ? "is over" : victors.length ? "won!" : "lost";
  return (
    <section class={`card stack tight result party-interval ${victors.length ? "won" : ""}`}>
      <h2 tabIndex={-1} data-focus>
        Round {table.round} {outcome}
      </h2>
      {guests.map((account) => (
        <NextSeat key={account.name} contest={contest} account={account} />
      ))}
      {table.round === contest.party.round && <WhenNext contest={contest} />}
    </section>
  );
}
