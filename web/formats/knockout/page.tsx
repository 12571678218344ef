import type { JSX } from "preact";
import { useFollowedContest } from "../../features/contests/entries.ts";
import type { ContestProps } from "../../features/contests/format.ts";
import { ExitNotice, ForPlayers, JoinButton } from "../../features/contests/join.tsx";
import { LeaveButton } from "../../features/contests/leave.tsx";
import { PageHeader, RollsLink } from "../../features/contests/page-parts.tsx";
import { hasJoined } from "../../features/contests/places.ts";
import { membersHere, ownNameIn } from "../../features/contests/players-here.ts";
import { ContestStandings } from "../../features/contests/standings.tsx";
import { Unranked } from "../../features/contests/summary.tsx";
import { OwnTable } from "../../features/real-dice/own-table.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";
import { furthestOf, type KnockoutContest, type KnockoutProps } from "./knockout.ts";
import { Prospect, WhenNext } from "./news.tsx";
import { realRoundOf } from "./real-round.ts";
import { RoundList } from "./round-list.tsx";

type PageProps = ContestProps<KnockoutContest>;

/** For a player here who is not among the entrants. It reads why, so that nobody is offered a place that they cannot have. */
function Outsider({ contest, refresh, account }: PageProps & { account: Account }): JSX.Element | null {
  const entries = useFollowedContest(contest.id);
  const { name } = account;
  if (!entries) return null;
  return (
    <>
      <ExitNotice contest={contest.id} name={name} />
      {contest.status === "waiting" && <JoinButton contest={contest} refresh={refresh} account={account} />}
      {contest.status === "playing" && !furthestOf(contest.bracket, name) && <Prospect contest={contest} name={name} />}
    </>
  );
}

function OwnPart({ contest, refresh, account }: PageProps & { account: Account }): JSX.Element {
  const { name } = account;
  if (!hasJoined(contest, name) && !contest.bracket.stillIn.includes(name))
    return <Outsider contest={contest} refresh={refresh} account={account} />;
  if (contest.startedAt) {
    const round = contest.realDice ? realRoundOf(contest) : undefined;
    const isAtTable = round?.tables.some(({ names, winners }) => names.includes(name) && !winners.length);
    return (
      <>
        {!isAtTable && <Prospect contest={contest} name={name} />}
        {round && <OwnTable contest={contest} refresh={refresh} account={account} round={round} />}
      </>
    );
  }
  return (
    <p class="notice">
      <Name>{name}</Name> is in. The draw is made when the host starts.
    </p>
  );
}

function Ending({ contest }: KnockoutProps): JSX.Element {
  const { champion } = contest.bracket;
  if (!contest.startedAt) return <p class="notice">This knockout was called off.</p>;
  const entrants = membersHere(contest).filter(({ name }) => furthestOf(contest.bracket, name));
  return (
    <>
      <section class="card stack tight result won knockout-champion">
        <h2>
          {champion ? (
            <>
              <Name>{champion}</Name> is the champion!
            </>
          ) : (
            "It ended with no champion"
          )}
        </h2>
        {entrants.map(({ name }) => name !== champion && <Prospect key={name} contest={contest} name={name} />)}
      </section>
      <section class="card stack tight">
        <h2>Standings</h2>
        <ContestStandings contest={contest} own={ownNameIn(contest)} />
        <Unranked contest={contest} />
      </section>
    </>
  );
}

/** A knockout as its players see it, from joining to the result. Its matches are played on the match screen. */
export default function KnockoutPage({ contest, refresh }: PageProps): JSX.Element {
  const { status, startedAt, room, bracket } = contest;
  const isIn = (name: string): boolean => (startedAt ? bracket.stillIn.includes(name) : hasJoined(contest, name));
  const mayLeave = membersHere(contest).filter(({ name }) => status !== "finished" && isIn(name));
  return (
    <div class="stack narrow">
      <PageHeader contest={contest} />
      {status === "finished" ? (
        <Ending contest={contest} />
      ) : (
        <section class="card stack">
          <ForPlayers room={room}>
            {accounts.value.map((account) => (
              <OwnPart key={account.name} contest={contest} refresh={refresh} account={account} />
            ))}
          </ForPlayers>
          {startedAt ? <WhenNext contest={contest} /> : <Unranked contest={contest} />}
        </section>
      )}
      {bracket.pairings.length > 0 && (
        <section class="card stack tight">
          <h2>The bracket</h2>
          <RoundList contest={contest} />
        </section>
      )}
      {mayLeave.map((account) => (
        <LeaveButton key={account.name} contest={contest} refresh={refresh} account={account} />
      ))}
      {status === "finished" && <RollsLink contest={contest} />}
      {status === "finished" && (
        <a class="button" href="#/">
          Back to the games
        </a>
      )}
    </div>
  );
}
