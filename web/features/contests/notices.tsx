import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { PARTY_GAME } from "../../../shared/formats/bunco-night/terms.ts";
import { go, place } from "../../client/router.ts";
import { feedWith } from "../../state/match-feed.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import type { Entries } from "../setup/purse.ts";
import { useEntries } from "./entries.ts";
import { JoinButtons, notJoined } from "./join.tsx";
import { Stage } from "./parts.tsx";
import { Strip } from "./strip.tsx";
import { termsOf } from "./terms.ts";

const isParty = ({ format }: ContestSummaryReply): boolean => format === "party-bunco";
const startedAfter = ({ startedAt }: ContestSummaryReply, { endsAt }: ContestSummaryReply): boolean =>
  !!startedAt && !!endsAt && startedAt >= endsAt;

function Invitation({ entries }: { entries: Entries }): JSX.Element {
  const { contest } = entries;
  const isLast = notJoined(entries).length === 1;
  const goThere = (): unknown => isLast && !place.peek().screen && go(`#/contest/${contest.id}`);
  return (
    <section class="card stack tight contest-call" aria-label="A contest">
      <div class="row">
        <h2 class="grow">
          <Name>{contest.title}</Name>
        </h2>
        <Stage contest={contest} />
      </div>
      <p class="muted">{termsOf(contest)}</p>
      <div class="row fill">
        <JoinButtons entries={entries} onJoined={goThere} />
      </div>
    </section>
  );
}

function Followed({ id, invites }: { id: string; invites: (entries: Entries) => boolean }): JSX.Element | null {
  const entries = useEntries(id);
  if (!entries) return null;
  return (
    <>
      <Strip entries={entries} />
      {notJoined(entries).length > 0 && invites(entries) && <Invitation entries={entries} />}
    </>
  );
}

/** Above every screen: the contests that are open, and those that have ended while their result is unseen. */
export default function ContestNotices({ contests }: { contests: ContestSummaryReply[] }): JSX.Element {
  const { screen, id } = place.value;
  const match = screen === "match" ? feedWith(id)?.match.value : undefined;
  const watched = useRef(new Set<string>()).current;
  for (const contest of contests) {
    const isOpen = contest.status !== "finished";
    // A Bunco night has a page of its own, to which its players are led.
    if (isOpen && !(isParty(contest) && screen)) watched.add(contest.id);
    else if (isParty(contest) || contests.some((other) => startedAfter(other, contest))) watched.delete(contest.id);
  }
  const isResultSeen = screen === "contest" && contests.some((each) => each.id === id && each.status === "finished");
  useEffect(() => {
    if (isResultSeen) watched.delete(id);
  }, [isResultSeen, id]);

  const ids = new Set(watched);
  const isListed = contests.some((each) => each.id === id && !isParty(each));
  if (screen === "contest" && isListed) ids.add(id);
  if (match?.contest && match.room === roomId.value && match.game !== PARTY_GAME) ids.add(match.contest);
  const invites = ({ contest }: Entries): boolean =>
    !screen ||
    (screen === "play" && contest.games.includes(id)) ||
    (match?.contest === contest.id && match.status === "waiting");
  return (
    <>
      {[...ids].map((each) => (
        <Followed key={each} id={each} invites={invites} />
      ))}
      {(!screen || screen === "leaderboard") && (
        <p>
          <a href="#/contests">Contests and the season</a>
        </p>
      )}
    </>
  );
}
