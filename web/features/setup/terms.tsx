import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { MINUTE, USUAL_SECONDS_PER_MOVE } from "../../../shared/core/times.ts";
import { counted } from "../../../shared/engine/words.ts";
import { useNow } from "../../client/clock.ts";
import { listingOf } from "../../state/listings.ts";
import { betting } from "../../state/room.ts";

/** How long a table has waited, in milliseconds. */
export function useAge({ openedAt }: MatchReply): number {
  const now = useNow(1000);
  return openedAt ? now - Date.parse(openedAt) : 0;
}

/** What a player should know of a table before sitting down. */
export function Terms({ match }: { match: MatchReply }): JSX.Element {
  const minutes = Math.floor(useAge(match) / MINUTE);
  const seconds = match.secondsPerMove ?? USUAL_SECONDS_PER_MOVE;
  const terms = [
    betting.value && match.friendly && "Friendly: no bids",
    betting.value &&
      !match.friendly &&
      match.payout === "fair" &&
      listingOf(match.game).forChips &&
      "Winner takes the pot",
    seconds ? `${seconds} seconds a move` : "No countdown",
    match.public ? "Public" : "Unlisted",
    minutes > 0 ? `Opened ${counted(minutes, "minute")} ago` : "Just opened",
  ];
  return (
    <p class="row terms">
      {terms.filter(Boolean).map((term) => (
        <span key={term} class="tag">
          {term}
        </span>
      ))}
    </p>
  );
}
