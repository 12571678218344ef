import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { accountAt, profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { Name } from "../../ui/name.tsx";

/** The score of a match that one seat played to its end. The API calls that a draw, since nobody won or lost. */
export const soloScoreOf = ({ seatCount, draw, scores }: MatchReply): number | undefined =>
  seatCount === 1 && draw ? scores?.[0] : undefined;

/** The best score of a seat's player, if they are of this browser. It may not count this match yet. */
function bestOf(match: MatchReply, seat: number): number | undefined {
  // A score that the house finished is not theirs to compare.
  if (match.seats[seat]?.house) return undefined;
  return profileOf(accountAt(match, match.seats[seat]?.name))?.records[`${match.game}-best`]?.score;
}

/** How a score made alone compares with its player's best. */
function SoloBest({ match, score }: { match: MatchReply; score: number }): JSX.Element | null {
  const best = bestOf(match, 0);
  if (best === undefined || best < score) return null;
  const news = best === score ? "That is your best score." : `Your best is ${best}.`;
  return (
    <p class="verdict">{showsBoards.value ? <a href={`#/leaderboard?board=${match.game}-best`}>{news}</a> : news}</p>
  );
}

/** Each seat's score in a finished match, the highest first. A player who left has none, and comes last. */
export function Scores({ match }: { match: MatchReply }): JSX.Element | null {
  const { scores, seats, winners } = match;
  const soloScore = soloScoreOf(match);
  if (soloScore !== undefined) return <SoloBest match={match} score={soloScore} />;
  if (!scores || (seats.length === 1 && seats[0]?.left)) return null;
  const rows = seats.map((each, seat) => ({ ...each, seat, score: scores[seat] ?? 0 }));
  return (
    <ol class="seats scores" aria-label="Scores">
      {rows
        .sort((one, other) => Number(one.left) - Number(other.left) || other.score - one.score)
        .map(({ name, left, seat, score }) => (
          <li key={seat}>
            <p class="grow">
              <Name>{name}</Name> {left && <span class="tag">left</span>}
              {!left && score === bestOf(match, seat) && <span class="tag good">personal best</span>}
            </p>
            {!left && <b class={winners.includes(seat) ? "good" : undefined}>{score}</b>}
          </li>
        ))}
    </ol>
  );
}
