import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLoad } from "../../client/load.ts";
import type { Place } from "../../client/router.ts";
import { Alert } from "../../common/action.tsx";
import { clothOf, Rules } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded, onDemand } from "../../common/loaded.tsx";
import { accountAt, profileOf } from "../../state/accounts.ts";
import { isOpen, takeJustOpened } from "../../state/match-memory.ts";
import { useAccessWatch } from "../../state/watch-access.ts";
import { Check } from "../../ui/choice.tsx";
import { focusInView, useKeptFocus } from "../../ui/focus.ts";
import { Name } from "../../ui/name.tsx";
import { Hints, offersHints, offersReview, Review } from "../coach/offers.ts";
import { nightOf } from "../contests/party-lead.ts";
import { Absence } from "./absence.tsx";
import { GameBoard } from "./board.tsx";
import { chimeIsOn, switchChime } from "./chime.ts";
import { Countdown } from "./countdown.tsx";
import { Elsewhere } from "./elsewhere.tsx";
import { LiveMatch, ownerOf } from "./live.ts";
import { type LoadedMatch, readMatch, withGame } from "./load.ts";
import { Result } from "./result.tsx";
import { Seats } from "./seats.tsx";
import { Sending } from "./sending.tsx";
import { useSittings } from "./sitting.ts";
import { Story } from "./story.tsx";
import { Waiting } from "./waiting.tsx";

type FollowedMatchProps = Omit<LoadedMatch, "match"> & { live: LiveMatch };

const KeptSeat = onDemand(() => import("../contests/party-kept-seat.tsx"));

async function load(id: string): Promise<FollowedMatchProps> {
  const fresh = takeJustOpened(id);
  const { match, game, view } = await withGame(fresh ?? (await readMatch(id)));
  return { live: new LiveMatch(match, !!fresh), game, view };
}

function FollowedMatch({ live, game, view }: FollowedMatchProps): JSX.Element {
  const area = useKeptFocus<HTMLDivElement>();
  const match = live.match.value;
  const { from, until } = live.shown.value;
  const { moment } = live;
  const behind = until < match.seq;
  const turn = moment?.turn ?? null;
  const mover = ownerOf(match, match.turn);
  const own = match.seats.filter(({ name }) => accountAt(match, name));
  const ownAccounts = own.flatMap(({ name }) => accountAt(match, name) ?? []);
  const allLeft = own.length > 0 && own.every(({ left }) => left);
  const ended = !behind && (allLeft || !isOpen(match));
  const endedAtFirst = useRef(ended).current;
  const verdict = ended && match.status === "finished" ? view.verdict?.(match.view, match) : "";

  const night = nightOf(match);
  const playsAtNight = night && own.length > 0 && isOpen(match);

  useEffect(() => live.follow(), []);
  useLayoutEffect(() => {
    if (playsAtNight) location.replace(night);
  }, [playsAtNight]);
  useSittings(match, behind);
  useAccessWatch(match.room);
  useLayoutEffect(() => {
    if (ended && !endedAtFirst) focusInView(area.current?.querySelector<HTMLElement>(".result h2"));
  }, [ended]);
  // The waiting room may have been scrolled far down.
  useLayoutEffect(() => {
    if (match.status === "playing") scrollTo(0, 0);
  }, [match.status]);

  return (
    <div class="match live" style={clothOf(game)}>
      <div class="bar">
        <Heading>{game.name}</Heading>
        <p class="grow" aria-live={behind ? "off" : "polite"}>
          {turn !== null && !own.length && <span class="tag">watching</span>}{" "}
          {turn !== null && match.seatCount > 1 && (
            <span>
              <Name among={match.seats}>{match.seats[turn]?.name}</Name>'s turn
            </span>
          )}
        </p>
        {behind && (
          <button type="button" class="quiet" onClick={() => live.skip()}>
            Skip
          </button>
        )}
        {match.deadline && <Countdown {...match} />}
      </div>
      <div class="stack" ref={area} tabIndex={-1}>
        <Elsewhere match={match} />
        {night && !ended && <a href={night}>Back to the night</a>}
        {ownAccounts
          .map(profileOf)
          .map(
            (profile) =>
              !night &&
              profile?.partyId &&
              profile.matchId === match.id && (
                <KeptSeat key={profile.name} contestId={profile.partyId} name={profile.name} />
              ),
          )}
        {!match.playable && (
          <p class="notice">
            This hall no longer has this game, so the match cannot be {isOpen(match) ? "played" : "shown"}.
            {isOpen(match) && own.length > 0 && " Leave it, at no cost, to play something else."}
          </p>
        )}
        {match.status === "waiting" && match.playable && <Waiting live={live} game={game} view={view} />}
        {moment && match.seats.map((_, seat) => <Absence key={seat} of={live} story={moment.story} seat={seat} />)}
        {moment && (
          <GameBoard
            of={view}
            {...moment}
            match={match}
            caughtUp={!behind}
            legalMoves={mover ? match.legalMoves : []}
            play={mover ? (move) => live.move(move) : null}
            player={profileOf(mover ?? ownAccounts[0])}
          />
        )}
        {offersHints(match) && <Hints match={match} />}
        <Sending outbox={live.outbox} />
        <Alert>{live.outbox.refusal.value}</Alert>
        {ended && <Result match={match} game={game} farewell={view.farewell} verdict={verdict} />}
        {ended && moment && offersReview(match) && <Review match={match} story={moment.story} />}
      </div>
      <div class="stack">
        {moment && <Story passages={moment.passages} news={moment.story.slice(from)} seats={match.seats} />}
        {match.status !== "cancelled" && <Seats live={live} />}
        {isOpen(match) && own.length > 0 && match.seatCount > 1 && (
          <Check checked={chimeIsOn.value} onChange={switchChime}>
            Ring on my turn when I am in another tab
          </Check>
        )}
        <details class="card">
          <summary>Rules and fair dice</summary>
          <Rules {...view} />
          <p class="muted">
            Every roll was sealed when the match was made, under this commitment: <code>{match.commitment}</code>
          </p>
        </details>
      </div>
    </div>
  );
}

export default function MatchScreen({ id }: Place): JSX.Element {
  return (
    <Loaded from={useLoad(() => load(id), [])} wholeScreen>
      {(loaded) => <FollowedMatch {...loaded} />}
    </Loaded>
  );
}
