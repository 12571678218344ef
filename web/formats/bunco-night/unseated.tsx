import type { JSX } from "preact";
import { useFollowedContest } from "../../features/contests/entries.ts";
import type { ContestProps } from "../../features/contests/format.ts";
import { ExitNotice, ForPlayers, JoinButton } from "../../features/contests/join.tsx";
import { hasJoined } from "../../features/contests/places.ts";
import { membersHere } from "../../features/contests/players-here.ts";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";
import { NextSeat } from "./news.tsx";
import type { NightContest } from "./night.ts";
import { latestTables, nextSeatOf } from "./night.ts";

function UnseatedPlayer({ contest, refresh, account }: ContestProps<NightContest> & { account: Account }): JSX.Element {
  const { status, party, realDice } = contest;
  if (!hasJoined(contest, account.name)) return <JoinButton contest={contest} refresh={refresh} account={account} />;
  if (nextSeatOf(contest, account.name)) return <NextSeat contest={contest} account={account} />;
  const wait =
    status === "waiting"
      ? `is in. The table ${realDice ? "is shown" : "opens"} here when the host starts.`
      : party.round === party.rounds
        ? "came too late for a seat: this is the last round."
        : `takes ${realDice ? "an empty seat, shown as Ghost," : "one of the house's seats"} in the next round.`;
  return (
    <p class="notice">
      <Name>{account.name}</Name> {wait}
    </p>
  );
}

function UnseatedPlayers(props: ContestProps<NightContest>): JSX.Element {
  const seated = latestTables(props.contest).flatMap(({ names }) => names);
  return (
    <ForPlayers room={props.contest.room}>
      {accounts.value.map(
        (account) =>
          !seated.includes(account.name) && <UnseatedPlayer key={account.name} {...props} account={account} />,
      )}
    </ForPlayers>
  );
}

/** Reads why some players at this screen are not in the night, so that nobody is offered a place that they cannot have. */
function WithExits(props: ContestProps<NightContest>): JSX.Element {
  const { id } = props.contest;
  const entries = useFollowedContest(id);
  return (
    <>
      {accounts.value.map(({ name }) => (
        <ExitNotice key={name} contest={id} name={name} />
      ))}
      {entries && <UnseatedPlayers {...props} />}
    </>
  );
}

/** For each player at this screen who has no seat in this round: a button to join, or what they are waiting for. */
export function Unseated(props: ContestProps<NightContest>): JSX.Element {
  const haveAllJoined = membersHere(props.contest).every(({ name }) => hasJoined(props.contest, name));
  return haveAllJoined ? <UnseatedPlayers {...props} /> : <WithExits {...props} />;
}
