import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { accountAt } from "../../state/accounts.ts";
import { feedWith } from "../../state/match-feed.ts";
import { entriesIn } from "../setup/purse.ts";
import { Barrier } from "./barrier.tsx";

function calledTime({ seatCount, seats }: MatchReply): string {
  const isAdventure = seatCount === 1 && !seats[0]?.bid;
  return `The contest ended during this match, so ${isAdventure ? "the adventure is lost" : "the house played it out"}. It counts.`;
}

/** In a match's result: what it means for its contest. */
export default function Aftermath({ match }: { match: MatchReply }): JSX.Element {
  const entries = entriesIn(match.contest);
  const wasCalled = feedWith(match.id)?.story.some(({ type }) => type === "call");
  const isOver = entries?.contest.status === "finished";
  const own = match.seats.filter(({ name }) => accountAt(match, name)).slice(0, isOver ? 1 : undefined);
  return (
    <>
      {wasCalled && <p class="notice">{calledTime(match)}</p>}
      {entries && !wasCalled && own.map(({ name }) => <Barrier key={name} entries={entries} name={name} />)}
      {isOver && (
        <a class="button primary" href={`#/contest/${match.contest}`}>
          See the contest's result
        </a>
      )}
    </>
  );
}
