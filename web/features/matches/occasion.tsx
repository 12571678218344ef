import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { profileOf } from "../../state/accounts.ts";
import type { Listing } from "../../state/listings.ts";
import { isOpen } from "../../state/match-memory.ts";
import type { Ruling } from "../contests/format.ts";
import { KeptSeatNotice, tablesVisited, useMatchParts, useRoundOf } from "../contests/rounds.tsx";
import { DailyResult } from "../daily/result.tsx";
import { ownAccountsIn, ownSeatsIn } from "./people.ts";

/** What the match screen shows because of why a match is played: as the daily, as a contest's round, or for itself. */
export interface Occasion {
  title: string;
  /** Shown above the board. */
  notices?: ComponentChildren;
  /** Makes the card that ends the match. `usual` makes the ordinary one. */
  result(usual: (ruling: Ruling) => JSX.Element): JSX.Element;
  /** What leaving a match in play costs, where that is not an ordinary loss. */
  costOfLeaving?: string;
}

/** The contests in which the house plays for someone at this screen, because they are busy in this match. */
function KeptSeats({ match }: { match: MatchReply }): JSX.Element {
  return (
    <>
      {ownAccountsIn(match).map((account) => {
        const { partyId, matchId } = profileOf(account) ?? {};
        const { name } = account;
        return partyId && matchId === match.id && <KeptSeatNotice key={name} name={name} contestId={partyId} />;
      })}
    </>
  );
}

/** Also sends the players of a round to the contest's page, if it is played there. */
export function useOccasion(match: MatchReply, game: Listing, hasEnded: boolean): Occasion {
  const round = useRoundOf(match);
  const parts = useMatchParts(round);
  const own = ownSeatsIn(match);
  const redirect = round?.isPlayedOnContestPage && own.length > 0 && isOpen(match) && round.contestLink;
  const isPlayedHere = own.some(({ house }) => !house);
  useLayoutEffect(() => {
    if (redirect) location.replace(redirect);
  }, [redirect]);
  useLayoutEffect(() => {
    if (isPlayedHere) tablesVisited.add(match.id);
  }, [isPlayedHere]);

  if (round) {
    const during = parts ? <parts.During match={match} /> : <a href={round.contestLink}>‹ Back to the {round.noun}</a>;
    return {
      title: game.name,
      notices: !hasEnded && during,
      result: (usual) => (parts ? <parts.After match={match}>{usual}</parts.After> : usual({})),
    };
  }
  const notices = <KeptSeats match={match} />;
  const { daily } = match;
  if (!daily) return { title: game.name, notices, result: (usual) => usual({}) };
  return {
    title: `Daily ${game.name}`,
    notices,
    result: () => <DailyResult match={match} day={daily} />,
    costOfLeaving: "There is no second go today. You will not be ranked, and any streak ends.",
  };
}
