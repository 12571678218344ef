import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { roomContests } from "../../state/hall.ts";
import { feedWith } from "../../state/match-feed.ts";
import type { FollowedContest } from "../contests/entries.ts";
import { followedContest } from "../contests/entries.ts";
import { DoneNotice } from "../contests/join.tsx";
import { WithOwnParts } from "../contests/own-parts.tsx";
import { roundOf } from "../contests/rounds.tsx";
import { ownAccountsIn, ownSeatsIn } from "./people.ts";

function describeCutOff({ seatCount, seats }: MatchReply): string {
  const isAdventure = seatCount === 1 && !seats[0]?.bid;
  const outcome = isAdventure
    ? ". Unfinished solo matches count as losses."
    : ", so the house played it out. It counts.";
  return `The contest ended during this match${outcome}`;
}

function RaceOutcome({ match, entries }: { match: MatchReply; entries: FollowedContest }): JSX.Element {
  const wasCutOff = feedWith(match.id)?.story.some(({ type }) => type === "call");
  const isOver = entries.contest.status === "finished";
  // That the contest is over needs saying only once, however many players are here.
  const own = ownSeatsIn(match).slice(0, isOver ? 1 : undefined);
  return (
    <>
      {wasCutOff && <p class="notice">{describeCutOff(match)}</p>}
      {!wasCutOff && own.map(({ name }) => <DoneNotice key={name} entries={entries} name={name} />)}
      {isOver && (
        <a class="button primary" href={`#/contest/${match.contest}`}>
          See the contest's result
        </a>
      )}
    </>
  );
}

/** What a match's result means for its contest. For a round's table, the format's own `After` says that instead. */
export function ContestOutcome({ match }: { match: MatchReply }): JSX.Element {
  const entries = followedContest(match.contest);
  const privateContest = match.private && roomContests.value?.find(({ id }) => id === match.contest);
  const [player] = ownAccountsIn(match);
  return (
    <>
      {entries && !roundOf(match) && <RaceOutcome match={match} entries={entries} />}
      {privateContest && player && (
        <WithOwnParts contest={privateContest}>
          {({ AfterMatch }) => <AfterMatch contest={privateContest} account={player} matchId={match.id} />}
        </WithOwnParts>
      )}
    </>
  );
}
