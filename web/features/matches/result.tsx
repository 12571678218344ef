import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { winningsAt } from "../../../shared/engine/winnings.ts";
import { counted, listed } from "../../../shared/engine/words.ts";
import { go } from "../../client/router.ts";
import { accountAt, chosenName, profileOf } from "../../state/accounts.ts";
import type { Listing } from "../../state/listings.ts";
import { matchBeingSettled } from "../../state/own-matches.ts";
import { betting } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { chipsOf, followedContest, playInContest, playOutsideContest, whyCannotPlay } from "../contests/entries.ts";
import type { Ruling } from "../contests/format.ts";
import { roundOf } from "../contests/rounds.tsx";
import { NoChips } from "../setup/obstacles.tsx";
import { choose, isBroke, setupLink } from "../setup/plan.ts";
import { shownBid } from "./bids.ts";
import { ContestOutcome } from "./contest-outcome.tsx";
import { ownSeatsIn, type Seat } from "./people.ts";
import { offersRematch, Rematch, WatchRematch } from "./rematch.tsx";
import { Scores, soloScoreOf } from "./scores.tsx";

const WHY_CANCELLED = {
  "host-left": "The player who opened it left.",
  "contest-over": "The contest ended before this table had filled.",
  unfilled: "It did not fill within an hour.",
  voided: "The hall's owner called it off.",
  fault: "The match could not continue, through no fault of its players.",
};

/** A seat can win after its player has left, but they get nothing by it. */
const victorsOf = ({ seats, winners }: MatchReply): Seat[] =>
  seats.filter(({ left }, seat) => winners.includes(seat) && !left);

function headline(match: MatchReply): string {
  const { status, seats, winners, draw } = match;
  if (status === "cancelled") return "This match was cancelled";
  if (status === "playing") return "You have left the match";
  const score = soloScoreOf(match);
  if (score !== undefined) return `${isolated(seats[0]?.name)} scores ${score}`;
  if (draw) return "It is a draw";
  if (!winners.length) return `${isolated(seats[0]?.name)} ${seats[0]?.left ? "leaves the match" : "loses this one"}`;
  const names = victorsOf(match).map(({ name }) => isolated(name));
  if (!names.length) return `An empty chair wins${seats.some(shownBid) ? ", so nobody is paid" : ""}`;
  if (names.length === 1) return `${names[0]} wins!`;
  return `${listed(names)} ${roundOf(match)?.isPlayedOnContestPage ? "win the round" : "share the win"}!`;
}

/** What became of a seat's bid. */
function Settlement({ match, seat }: { match: MatchReply; seat: Seat }): JSX.Element {
  const won = victorsOf(match).includes(seat);
  const chips = counted(won ? winningsAt(match, match.seats.indexOf(seat)) : seat.bid, "chip");
  const account = accountAt(match, seat.name);
  // The match's end can arrive before the chips or the purse that it changed.
  const isCounted =
    ![matchBeingSettled.value, profileOf(account)?.matchId].includes(match.id) &&
    !followedContest(match.contest)?.isStale;
  const left = isCounted ? chipsOf(account, match.contest) : undefined;
  return (
    <li>
      <Name class="grow">{seat.name}</Name>
      {match.draw && !seat.left ? (
        <b>keeps {chips}</b>
      ) : (
        <b class={won ? "good" : "bad"}>{(won ? "+" : "−") + chips}</b>
      )}
      {left !== undefined && (
        <span>
          <small>{match.contest ? "purse" : "now"}</small> <Chips count={left} />
        </span>
      )}
    </li>
  );
}

interface ResultProps extends Ruling {
  match: MatchReply;
  game: Listing;
  farewell?: string;
  verdict?: string;
}

/** The card shown when a match is over, or when all of this screen's players have left it. */
export function Result({
  match,
  game,
  verdict,
  news,
  overruled,
  farewell = `Thanks for playing ${game.name}.`,
}: ResultProps): JSX.Element {
  const { id, status, seats, cancelReason, contest } = match;
  const own = ownSeatsIn(match);
  const bidders = seats.filter(shownBid);
  const settled = bidders.filter(({ left }) => left || status === "finished");
  const biddersHere = bidders.flatMap(({ name }) => accountAt(match, name) ?? []);
  const broke = contest ? [] : biddersHere.filter(isBroke);
  const entries = followedContest(contest);
  const isOver = entries?.contest.status === "finished";
  const goesOutside = !!entries && own.every(({ name }) => whyCannotPlay(entries, name));
  const allBroke = broke.length > 0 && broke.length === own.length;
  const rematch = game.offered && offersRematch(match);
  const again = own.length ? (goesOutside ? "Play outside the contest" : "Play again") : "Play this game";
  const wonHere = own.some((seat) => (overruled ? seat.name === overruled.winner : victorsOf(match).includes(seat)));
  const round = roundOf(match);
  const preparePlayAgain = (): void => {
    if (own.length === 1) chosenName.value = own[0]?.name ?? "";
    if (contest) (goesOutside ? playOutsideContest : playInContest)(contest);
    else if (own.length && betting.value) choose(game, { friendly: match.friendly });
  };
  return (
    <section class={`card stack result ${wonHere ? "won" : ""}`}>
      <h2 tabIndex={-1} data-focus>
        <Sentence>{overruled?.headline ?? headline(match)}</Sentence>
      </h2>
      {news}
      <Scores match={match} />
      {verdict && (
        <p class="verdict">
          <Sentence about={seats}>{verdict}</Sentence>
        </p>
      )}
      {status === "cancelled" && (
        <p>
          {cancelReason && WHY_CANCELLED[cancelReason]} Nobody {settled.length > 0 && "who stayed "}lost{" "}
          {betting.value ? "a chip" : "anything"}.
        </p>
      )}
      {own.some(({ left }) => left) && <p>{farewell}</p>}
      {settled.length > 0 && (
        <ul class="seats">
          {settled.map((seat) => (
            <Settlement key={seat.name} match={match} seat={seat} />
          ))}
        </ul>
      )}
      <ContestOutcome match={match} />
      {rematch ? <Rematch match={match} /> : <WatchRematch {...match} />}
      {broke.map((account) => (
        <NoChips key={account.name} account={account} game={game} />
      ))}
      <div class="row fill">
        {round && (
          <a class="button primary" href={round.contestLink}>
            Back to the {round.noun}
          </a>
        )}
        {game.offered && !allBroke && !match.private && !round && (
          <a
            class={rematch || isOver || match.rematchId ? "button" : "button primary"}
            href={setupLink(game, match.public && own[0] === seats[0])}
            onClick={preparePlayAgain}
          >
            {rematch ? "New table" : again}
          </a>
        )}
        <button type="button" onClick={() => go("#/", own.length ? farewell : "")}>
          Back to the games
        </button>
      </div>
      {status === "finished" && match.playable && (
        <a class="button quiet" href={`#/replay/${id}`}>
          Replay, and check the dice
        </a>
      )}
    </section>
  );
}
