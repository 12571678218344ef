import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { useWakeLock } from "../../client/wake-lock.ts";
import { clothOf } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { OtherRoomNotice } from "../../common/other-room.tsx";
import { Rules } from "../../common/rules.tsx";
import { ownerOf, readMatch } from "../../state/match-feed.ts";
import { isOpen, takeJustOpened } from "../../state/match-memory.ts";
import { useAccessWatch } from "../../state/watch-access.ts";
import { Check } from "../../ui/choice.tsx";
import { focusInView, useKeptFocus } from "../../ui/focus.ts";
import { Name } from "../../ui/name.tsx";
import { Hints, offersHints, offersReview, Review } from "../coach/offers.ts";
import type { Ruling } from "../contests/format.ts";
import { Absence } from "./absence.tsx";
import { chimeIsOn, switchChime } from "./chime.ts";
import { Countdown } from "./countdown.tsx";
import { LiveMatch } from "./live.ts";
import { LiveBoard, MoveStatus } from "./live-board.tsx";
import { type LoadedMatch, withGame } from "./load.ts";
import { useOccasion } from "./occasion.tsx";
import { ownAccountsIn, ownSeatsIn, peopleIn } from "./people.ts";
import { Result } from "./result.tsx";
import { Seats } from "./seats.tsx";
import { Story } from "./story.tsx";
import { useOwnMatchTracking } from "./tracking.ts";
import { Waiting } from "./waiting.tsx";

type FollowedMatchProps = Omit<LoadedMatch, "match"> & { live: LiveMatch };

async function load(id: string): Promise<FollowedMatchProps> {
  const fresh = takeJustOpened(id);
  const { match, game, view } = await withGame(fresh ?? (await readMatch(id)));
  return { live: new LiveMatch(match, !!fresh), game, view };
}

function FollowedMatch({ live, game, view }: FollowedMatchProps): JSX.Element {
  const area = useKeptFocus<HTMLDivElement>();
  const match = live.match.value;
  const { from } = live.shown.value;
  const { moment, isBehind: behind } = live;
  const turn = moment?.turn ?? null;
  const own = ownSeatsIn(match);
  // Reading the hands here draws the screen again when one is covered, so that the focus is kept.
  const mover = live.hands.legalMoves && ownerOf(match, match.turn);
  const hasCompany = match.status === "waiting" || peopleIn(match).length > 1;
  const allLeft = own.length > 0 && own.every(({ left }) => left);
  const ended = !behind && (allLeft || !isOpen(match));
  const endedAtFirst = useRef(ended).current;
  const verdict = ended && match.status === "finished" ? view.verdict?.(match.view, match) : "";
  const occasion = useOccasion(match, game, ended);
  const resultWith = (ruling: Ruling): JSX.Element => (
    <Result match={match} game={game} farewell={view.farewell} verdict={verdict} {...ruling} />
  );

  useEffect(() => live.follow(), []);
  useOwnMatchTracking(match, behind);
  useAccessWatch(match.room);
  useWakeLock(own.length > 0 && !ended);
  useLayoutEffect(() => {
    if (ended && !endedAtFirst) focusInView(area.current?.querySelector<HTMLElement>(".result h2"));
  }, [ended]);
  // Scroll up at the start, since the screen before it may have been scrolled far down.
  useLayoutEffect(() => {
    if (match.status === "playing") scrollTo(0, 0);
  }, [match.status]);

  return (
    <div class="match live" style={clothOf(game)}>
      <div class="bar">
        <Heading>{occasion.title}</Heading>
        <p class="grow" aria-live={behind ? "off" : "polite"}>
          {turn !== null && !own.length && <span class="tag">watching</span>}{" "}
          {turn !== null && match.seatCount > 1 && (
            <span>
              <Name>{match.seats[turn]?.name}</Name>'s turn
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
        <OtherRoomNotice room={match.room} what="match" />
        {occasion.notices}
        {!match.playable && (
          <p class="notice">
            This hall no longer has this game, so the match cannot be {isOpen(match) ? "played" : "shown"}.
            {isOpen(match) && own.length > 0 && " Leave it, at no cost, to play something else."}
          </p>
        )}
        {match.status === "waiting" && match.playable && <Waiting live={live} game={game} view={view} />}
        <LiveBoard live={live} view={view} mover={mover} viewer={ownAccountsIn(match)[0]} />
        {/* Below the board, so that it moves no button while a countdown runs. */}
        <div class={ended ? "absences stack" : "absences stack pinned"}>
          {moment && match.seats.map((_, seat) => <Absence key={seat} of={live} story={moment.story} seat={seat} />)}
        </div>
        {offersHints(match, behind) && <Hints match={match} behind={behind} />}
        <MoveStatus outbox={live.outbox} />
        {ended && occasion.result(resultWith)}
        {ended && moment && offersReview(match) && <Review match={match} story={moment.story} />}
      </div>
      <div class="stack">
        {moment && <Story passages={moment.passages} news={moment.story.slice(from)} seats={match.seats} />}
        {match.status !== "cancelled" && <Seats live={live} specialCost={occasion.costOfLeaving} />}
        {isOpen(match) && own.length > 0 && hasCompany && (
          <Check checked={chimeIsOn.value} onChange={switchChime}>
            Ring on my turn when I am in another tab
          </Check>
        )}
        <details class="card">
          <summary>Rules and fair dice</summary>
          <Rules {...view} />
          <p class="muted">
            Every roll was fixed when the match was made. This fingerprint, called the commitment, lets you check that
            afterwards: <code>{match.commitment}</code>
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
