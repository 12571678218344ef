import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { go, place } from "../../client/router.ts";
import { feedWith } from "../../state/match-feed.ts";
import { roomId } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { Name } from "../../ui/name.tsx";
import type { FollowedContest } from "./entries.ts";
import { hasPurse, useFollowedContest } from "./entries.ts";
import type { OwnStanding } from "./format.ts";
import { formatOf } from "./format.ts";
import { JoinButton, notJoined } from "./join.tsx";
import { roomContests, roundOf } from "./rounds.tsx";
import { ordinal } from "./standings.tsx";
import { ContestHeader, ContestStatus } from "./summary.tsx";

function OwnFigures({ contest, entry }: { contest: ContestReply; entry: OwnStanding }): JSX.Element {
  const { status, maxMatches, startedAt } = contest;
  const { place, score, played } = entry;
  if (!startedAt) return <span>{status === "waiting" ? "In, and waiting for the host" : "It did not start"}</span>;
  const isOn = status === "playing";
  return (
    <>
      {hasPurse(contest) ? <Chips count={score} /> : <b>{counted(score, "win")}</b>}
      {place ? <b>{ordinal(place)} place</b> : <span>{isOn ? "No place yet" : "Did not play"}</span>}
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

function Invitation(entries: FollowedContest): JSX.Element | null {
  const invited = notJoined(entries);
  if (!invited.length) return null;
  // From the home screen, the last player here to join takes the page to the contest.
  const onJoined = (): unknown => invited.length === 1 && !place.peek().screen && go(`#/contest/${entries.contest.id}`);
  return (
    <section class="card stack tight contest-invitation" aria-label="A contest">
      <ContestHeader contest={entries.contest} />
      <div class="row fill">
        {invited.map((account) => (
          <JoinButton key={account.name} {...entries} account={account} onJoined={onJoined} />
        ))}
      </div>
    </section>
  );
}

function ContestNotice({
  id,
  invites,
}: {
  id: string;
  invites: (entries: FollowedContest) => boolean;
}): JSX.Element | null {
  const entries = useFollowedContest(id);
  if (!entries) return null;
  return (
    <>
      <Strip {...entries} />
      {invites(entries) && <Invitation {...entries} />}
    </>
  );
}

const hasRounds = (contest: ContestSummaryReply): boolean => !!formatOf(contest).rounds;
const startedAfter = ({ startedAt }: ContestSummaryReply, { endsAt }: ContestSummaryReply): boolean =>
  !!startedAt && !!endsAt && startedAt >= endsAt;

/** Above every screen: the contests that are open, and those that have ended while their result is unseen. */
export default function ContestNotices({ contests }: { contests: ContestSummaryReply[] }): JSX.Element {
  const { screen, id } = place.value;
  const match = screen === "match" ? feedWith(id)?.match.value : undefined;
  const watched = useRef(new Set<string>()).current;
  for (const contest of contests) {
    // A contest with rounds leads its players to their tables, so it needs a notice only on the home screen.
    if (contest.status !== "finished" && !(hasRounds(contest) && screen)) watched.add(contest.id);
    else if (hasRounds(contest) || contests.some((other) => startedAfter(other, contest))) watched.delete(contest.id);
  }
  const shown = screen === "contest" ? contests.find((each) => each.id === id) : undefined;
  useEffect(() => {
    if (shown?.status === "finished") watched.delete(id);
  }, [shown?.status, id]);
  useEffect(() => {
    roomContests.value = contests;
  }, [contests]);

  const ids = new Set(watched);
  if (shown && !hasRounds(shown)) ids.add(id);
  if (match?.contest && match.room === roomId.value && !roundOf(match)) ids.add(match.contest);
  const invites = ({ contest }: FollowedContest): boolean =>
    !screen ||
    (screen === "play" && contest.games.includes(id)) ||
    (match?.contest === contest.id && match.status === "waiting");
  return (
    <>
      {[...ids].map((each) => (
        <ContestNotice key={each} id={each} invites={invites} />
      ))}
      {(!screen || screen === "leaderboard") && (
        <p>
          <a href="#/contests">Contests and the season</a>
        </p>
      )}
    </>
  );
}
