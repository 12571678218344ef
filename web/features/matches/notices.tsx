import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { winningsAt } from "../../../shared/engine/winnings.ts";
import { counted } from "../../../shared/engine/words.ts";
import { accountOf, profileOf } from "../../state/accounts.ts";
import { listingOf } from "../../state/listings.ts";
import { feedWith, type MatchFeed, ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { ownMatches } from "../../state/own-matches.ts";
import { Name } from "../../ui/name.tsx";
import { contestShowsMatches, roundOf, useLeadToTable } from "../contests/rounds.tsx";
import { Absence, movesMissed } from "./absence.tsx";
import { shownBid } from "./bids.ts";
import { useChimeOnTurns } from "./chime.ts";
import { Countdown } from "./countdown.tsx";
import { RematchNotice } from "./rematch-notice.tsx";
import { soloScoreOf } from "./scores.tsx";
import { noteEndSeen } from "./tracking.ts";

function outcomeOf(match: MatchReply, seat: number): string {
  const { status, seats, winners, draw, scores } = match;
  const bid = shownBid(seats[seat]);
  const left = seats[seat]?.left;
  const won = !left && !draw && winners.includes(seat);
  const purse = match.contest ? ` ${won || (draw && !left) ? "for" : "from"} the contest's purse` : "";
  const chips = bid ? ` ${counted(won ? winningsAt(match, seat) : bid, "chip")}${purse}` : "";
  if (left) return `left, and lost${chips}`;
  if (seat < 0) return "no longer has a seat";
  if (status === "cancelled") return "lost nothing";
  const keeps = bid ? `, and keeps${chips}` : "";
  if (soloScoreOf(match) !== undefined) return `scored ${soloScoreOf(match)}${keeps}`;
  const score = scores ? `${bid ? "," : ""} with a score of ${scores[seat]}` : "";
  return draw ? `drew${score}${keeps}` : (won ? "won" : "lost") + chips + score;
}

function Ending({ feed, name }: { feed: MatchFeed; name: string }): JSX.Element {
  const match = feed.match.value;
  const seat = match.seats.findIndex((each) => each.name === name);
  const missed = ownerOf(match, seat) ? movesMissed(feed.story, seat) : 0;
  const round = roundOf(match);
  const state = match.status === "cancelled" ? " was cancelled" : isOpen(match) ? "" : " is over";
  return (
    <div class="notice row">
      <p class="grow">
        {round && "A round of "}
        {listingOf(match.game).name}
        {state}: <Name>{name}</Name> {outcomeOf(match, seat)}.{" "}
        {missed > 0 && `The house made ${counted(missed, "move")} for them. `}
        <a href={round?.contestLink ?? `#/match/${match.id}`}>See the {round?.noun ?? "match"}</a>
      </p>
      <button type="button" class="quiet" onClick={() => noteEndSeen(match, [name])}>
        Dismiss
      </button>
    </div>
  );
}

function Ongoing({ id, names }: { id: string; names: string[] }): JSX.Element {
  const feed = feedWith(id);
  const match = feed?.match.value;
  const mover = match && ownerOf(match, match.turn);
  useLeadToTable(match);
  return (
    <>
      <div class="notice row">
        <p class="grow">
          <Name>{mover?.name ?? names[0]}</Name> is in a match{mover && ", and it is their turn"}.{" "}
          <a href={`#/match/${id}`}>Return to the match</a>
        </p>
        {match?.deadline && <Countdown {...match} />}
      </div>
      {feed && match?.seats.map((_, seat) => <Absence key={seat} of={feed} story={feed.story} seat={seat} />)}
    </>
  );
}

function MatchNotice({ id }: { id: string }): JSX.Element {
  const feed = feedWith(id);
  const match = feed?.match.value;
  const own = ownMatches.value.filter((each) => each.id === id);
  const names = own.map(({ name }) => name);
  const isPlaying = (name: string): boolean => {
    const seat = match?.seats.find((each) => each.name === name);
    return match && seat ? isOpen(match) && !seat.left : profileOf(accountOf(name))?.matchId === id;
  };
  const playing = names.filter(isPlaying);
  return (
    <>
      {playing.length > 0 && <Ongoing id={id} names={playing} />}
      {feed && own.map(({ name, seen }) => !seen && !isPlaying(name) && <Ending key={name} feed={feed} name={name} />)}
      {match && !isOpen(match) && <RematchNotice match={match} names={names} />}
    </>
  );
}

/**
 * A notice for each match of this browser's players that is open or has just ended, except the one on the screen. It is
 * rendered on every screen while there is such a match, so it also rings the chime.
 */
export default function MatchNotices({ except }: { except: string }): JSX.Element {
  useChimeOnTurns();
  const ids = contestShowsMatches.value ? [] : [...new Set(ownMatches.value.map(({ id }) => id))];
  return <>{ids.map((id) => id !== except && <MatchNotice key={id} id={id} />)}</>;
}
