import type { JSX } from "preact";
import type { ContestProps } from "../../features/contests/format.ts";
import { LeaveButton } from "../../features/contests/leave.tsx";
import { PageHeader } from "../../features/contests/page-parts.tsx";
import { hasJoined } from "../../features/contests/places.ts";
import { membersHere } from "../../features/contests/players-here.ts";
import { OwnTable } from "../../features/real-dice/own-table.tsx";
import { TableCards } from "../../features/real-dice/tables.tsx";
import { Die } from "../../ui/art/dice.tsx";
import { NextSeat } from "./news.tsx";
import type { NightContest, NightProps } from "./night.ts";
import { realRoundOf } from "./real-round.tsx";
import { Joined, NightStandings } from "./results.tsx";
import { SoundSwitch, useSoundAlert } from "./sounds.tsx";
import { Unseated } from "./unseated.tsx";

function RoundNews({ contest }: NightProps): JSX.Element {
  const { round, rounds, target, bell } = contest.party;
  const { awaited, isLast } = realRoundOf(contest);
  const duringRound = bell ? "The bell has rung. Finish your turn." : `Throw for ${target}s until the bell.`;
  const afterRound = isLast ? "That was the last round." : `The host starts round ${round + 1}.`;
  return (
    <div class="felt row party-real-news">
      <Die face={target} />
      <div class="grow">
        <h2>
          Round {round} of {rounds}
        </h2>
        <p role="status">{awaited ? duringRound : afterRound}</p>
      </div>
    </div>
  );
}

/** A night at real tables, on a guest's phone: where they sit, and their table's result. */
export function RealNight(props: ContestProps<NightContest>): JSX.Element {
  const { contest } = props;
  const round = realRoundOf(contest);
  const guests = membersHere(contest).filter(({ name }) => hasJoined(contest, name));
  const seated = guests.filter(({ name }) => round.tables.some(({ names }) => names.includes(name)));
  const started = contest.status === "playing";
  useSoundAlert("bell", contest.party.bell ? `round ${round.number}` : undefined);
  return (
    <div class="stack narrow">
      <PageHeader contest={contest} hidesStatus={started} />
      {started && <RoundNews contest={contest} />}
      <Unseated {...props} />
      {seated.map((account) => (
        <div key={account.name} class="stack tight">
          <NextSeat contest={contest} account={account} />
          <OwnTable {...props} round={round} account={account} />
        </div>
      ))}
      {started ? (
        <>
          <details class="card" open={!seated.length}>
            <summary>All the tables</summary>
            <TableCards tables={round.tables} sides={round.sides} />
          </details>
          <NightStandings contest={contest} />
        </>
      ) : (
        <Joined contest={contest} />
      )}
      <SoundSwitch />
      {guests.map((account) => (
        <LeaveButton key={account.name} {...props} account={account} />
      ))}
    </div>
  );
}
