import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { go, place } from "../../client/router.ts";
import { refreshProfiles } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import type { Account } from "../../state/keyring.ts";
import { feedWith } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { roomId } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { Name } from "../../ui/name.tsx";
import type { FollowedContest } from "./entries.ts";
import { hasEntrant, hasPurse, useFollowedContest } from "./entries.ts";
import type { OwnStanding } from "./format.ts";
import { formatOf } from "./format.ts";
import { JoinButton, notJoined } from "./join.tsx";
import { Reminders } from "./own-parts.tsx";
import { ordinal } from "./places.ts";
import { roundOf } from "./rounds.tsx";
import { ContestHeader, ContestStatus } from "./summary.tsx";

function OwnFigures({ contest, entry }: { contest: ContestReply; entry: OwnStanding }): JSX.Element {
  const { status, maxMatches, startedAt, standingsHidden } = contest;
  const { place, score, played } = entry;
  if (!startedAt) return <span>{status === "waiting" ? "In, and waiting for the host" : "It did not start"}</span>;
  const isOn = status === "playing";
  return (
    <>
      {hasPurse(contest) ? <Chips count={score} /> : <b>{counted(score, "win")}</b>}
      {place && <b>{ordinal(place)} place</b>}
      {!place && !standingsHidden && <span>{isOn ? "No place yet" : "Did not play"}</span>}
      {isOn && maxMatches !== null && <small>{counted(maxMatches - played, "match", "matches")} left</small>}
    </>
  );
}

/** The score, place and time left of each player here who has joined. It stays in view as the page scrolls. */
function Strip({ contest, own }: FollowedContest): JSX.Element | null {
  const entered = [...own].flatMap(([name, entry]) => (entry ? [{ name, entry }] : []));
  if (!entered.length) return null;
  return (
    <a class="contest-strip" href={`#/contest/${contest.id}`}>
      <div class="grow">
        <small class="contest-title">
          <Name>{contest.title}</Name>
        </small>
        {entered.map(({ name, entry }) => (
          <p key={name} class="row">
            {own.size > 1 && <Name>{name}</Name>}
            <OwnFigures contest={contest} entry={entry} />
          </p>
        ))}
      </div>
      <ContestStatus contest={contest} />
    </a>
  );
}

/** Whoever is out of a contest is not asked again. */
const invitedTo = (entries: FollowedContest): Account[] =>
  notJoined(entries).filter(({ name }) => !entries.exits.get(name));

function Invitation({ entries, leadsOn }: { entries: FollowedContest; leadsOn: boolean }): JSX.Element | null {
  const invited = invitedTo(entries);
  if (!invited.length) return null;
  const onJoined = (): unknown => leadsOn && invited.length === 1 && go(`#/contest/${entries.contest.id}`);
  return (
    <section class="card stack tight contest-invitation" aria-label="A contest">
      <ContestHeader contest={entries.contest} />
      <div class="stack tight">
        {invited.map((account) => (
          <JoinButton key={account.name} {...entries} account={account} onJoined={onJoined} />
        ))}
      </div>
    </section>
  );
}

const hasRounds = (contest: ContestSummaryReply): boolean => !!formatOf(contest).rounds;

/** Takes those who have entered a contest to it when it starts. */
function useLeadToStart(entries: FollowedContest | undefined, mayLeaveScreen: boolean): void {
  const running = entries?.contest.status === "playing" && hasEntrant(entries) ? entries.contest : undefined;
  // A table may have taken the screen by the time that the effect runs.
  const shownAt = place.peek();
  const round = running && formatOf(running).describeProgress?.(running);
  useEffect(() => {
    // A player's profile names their new table, and `useLeadToTable` goes there.
    if (running && hasRounds(running)) refreshProfiles();
  }, [!running, round]);
  useEffect(() => {
    if (running && mayLeaveScreen && place.peek() === shownAt) go(`#/contest/${running.id}`);
  }, [!running]);
}

interface ContestNoticeProps {
  id: string;
  /** The screen shows a match or a contest that is over. */
  isOnResult: boolean;
  /** The contest was on when this screen was opened, so whoever opened it chose to be here. */
  wasOnAtArrival: boolean;
  /** Whether this screen, which is neither the home screen nor a result, invites players to the contest. */
  invites: (contest: ContestReply) => boolean;
}

function ContestNotice({ id, isOnResult, wasOnAtArrival, invites }: ContestNoticeProps): JSX.Element | null {
  const entries = useFollowedContest(id);
  const isIdle = isOnResult || !place.value.screen;
  // The first round may have no table for someone, and the contest's page says what they wait for.
  const mayLeaveScreen = entries && hasRounds(entries.contest) ? isIdle : isOnResult;
  useLeadToStart(entries, mayLeaveScreen && !wasOnAtArrival);
  // A result is often scrolled down, where a new invitation above it would go unseen.
  useLayoutEffect(() => {
    if (isOnResult && entries && invitedTo(entries).length) scrollTo(0, 0);
  }, [!entries]);
  if (!entries) return null;
  const { contest } = entries;
  // Once a contest with rounds is on, it leads its players to their tables, so other screens need no strip.
  const hasStrip = isIdle || !hasRounds(contest) || contest.status === "waiting";
  return (
    <>
      {hasStrip && <Strip {...entries} />}
      {(isIdle || invites(contest)) && <Invitation entries={entries} leadsOn={isIdle} />}
    </>
  );
}

const startedAfter = ({ startedAt }: ContestSummaryReply, { endsAt }: ContestSummaryReply): boolean =>
  !!startedAt && !!endsAt && startedAt >= endsAt;

/** Above every screen: the contests that are open, and those that have ended while their result is unseen. */
export default function ContestNotices({ contests: all }: { contests: ContestSummaryReply[] }): JSX.Element {
  const contests = all.filter((each) => !each.private);
  const { screen, id } = place.value;
  const match = screen === "match" ? feedWith(id)?.match.value : undefined;
  const shown = screen === "contest" ? contests.find((each) => each.id === id) : undefined;
  const watched = useRef(new Set<string>()).current;
  for (const contest of contests) {
    // The page and the tables of a contest with rounds need no notice of it.
    const isInItsRounds = hasRounds(contest) && (contest === shown || contest.id === match?.contest);
    if (contest.status !== "finished" && !isInItsRounds) watched.add(contest.id);
    else if (hasRounds(contest) || contests.some((other) => startedAfter(other, contest))) watched.delete(contest.id);
  }
  useEffect(() => {
    if (shown?.status === "finished") watched.delete(id);
  }, [shown?.status, id]);

  const onAtArrival = useMemo(
    () => contests.flatMap((each) => (each.status === "playing" ? each.id : [])),
    [screen, id],
  );
  const ids = new Set(watched);
  if (shown && !hasRounds(shown)) ids.add(id);
  if (match?.contest && !match.private && match.room === roomId.value && !roundOf(match)) ids.add(match.contest);
  const isOnResult = match ? !isOpen(match) : shown?.status === "finished";
  const invites = (contest: ContestReply): boolean =>
    (screen === "play" && contest.games.includes(id)) || (match?.contest === contest.id && match.status === "waiting");
  return (
    <>
      {[...ids].map((each) => (
        <ContestNotice
          key={each}
          id={each}
          isOnResult={isOnResult}
          wasOnAtArrival={onAtArrival.includes(each)}
          invites={invites}
        />
      ))}
      {!screen && <Reminders contests={all} />}
      {(!screen || screen === "leaderboard") && (
        <p>
          <a href="#/contests">{showsBoards.value ? "Contests and the season" : "All contests"}</a>
        </p>
      )}
    </>
  );
}
