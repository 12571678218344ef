import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { onDemand } from "../../common/loaded.tsx";
import { accountAt, chosenName, profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { Copy } from "../../ui/copy.tsx";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { dateOf, resultToCopy, standingOn } from "./standing.ts";
import "./daily.css";

export const BestPlay = onDemand(() => import("./best-play.tsx"));

export function describeEnding({ status, seats: [seat], scores }: MatchReply): string {
  const name = isolated(seat?.name);
  if (status === "cancelled") return "This daily was cancelled";
  if (seat?.left) return `${name} left the daily`;
  if (!scores) return "This daily is over";
  return seat?.house ? `The house finished this daily, with ${scores[0]}` : `${name} scores ${scores[0]}`;
}

/** The card that ends a daily's match. */
export function DailyResult({ match, day }: { match: MatchReply; day: string }): JSX.Element {
  const [seat] = match.seats;
  const account = accountAt(match, seat?.name);
  const profile = profileOf(account);
  const standing = profile && standingOn(day, profile);
  const isFinished = match.status === "finished";
  const isRanked = isFinished && !seat?.left && !seat?.house;
  const chooseItsPlayer = (): void => {
    if (account) chosenName.value = account.name;
  };
  return (
    <section class="card stack result daily">
      <h2 tabIndex={-1} data-focus>
        <Sentence>{describeEnding(match)}</Sentence>
      </h2>
      <p>
        This is the daily of {dateOf(day)}. {!isRanked && "It is not ranked. "}
        {isFinished && !match.seed && "Once the day is over, come back for the review and the score of best play."}
      </p>
      {isFinished && match.seed && <BestPlay match={match} />}
      {!match.seed && standing?.stage === "ranked" && (
        <Copy label="Your result" value={resultToCopy(standing)} button="Copy" />
      )}
      <div class="row fill">
        <a class="button primary" href={match.seed ? `#/daily?day=${day}` : "#/daily"} onClick={chooseItsPlayer}>
          {showsBoards.value ? "See the leaderboard" : "Back to the daily"}
        </a>
        <a class="button" href="#/">
          Back to the games
        </a>
      </div>
      {isFinished && match.seed && match.playable && (
        <a class="button quiet" href={`#/replay/${match.id}`}>
          Replay, and check the dice
        </a>
      )}
    </section>
  );
}
