import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { readAsMember } from "../../client/reading.ts";
import { type LiveLoad, useLive } from "../../client/use-live.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { current } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { roomId } from "../../state/room.ts";
import { dateAndTime } from "../../ui/date-and-time.ts";
import { Name } from "../../ui/name.tsx";
import { formatOf } from "./format.ts";
import { Season } from "./season.tsx";
import { ContestStatus } from "./summary.tsx";

const PAGE_SIZE = 20;

interface Listed {
  contests: ContestSummaryReply[];
  /** Older ones that are running until their due time. */
  stillDue: ContestSummaryReply[];
  hasMore: boolean;
}

type List = LiveLoad<Listed> & { showMore: () => void };

/** A room's newest contests, kept up to date. */
export function useContestList(room: string): List {
  const [most, setMost] = useState(PAGE_SIZE);
  async function read(stamp?: number): Promise<Listed> {
    const contests: ContestSummaryReply[] = [];
    const stillDue: ContestSummaryReply[] = [];
    const readPage = (cursor?: string): Promise<ReplyOf<"GET /api/rooms/{id}/contests">> =>
      readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: PAGE_SIZE, cursor, stamp } });
    for await (const page of pagesOf(readPage)) {
      contests.push(...page.contests);
      stillDue.push(...page.stillDue);
      if (contests.length >= most) return { contests, stillDue, hasMore: !!page.nextCursor };
    }
    return { contests, stillDue, hasMore: false };
  }
  return {
    ...useLive({ read, topics: [{ follow: "contests", room }] }, [room, most]),
    showMore: () => setMost(most + PAGE_SIZE),
  };
}

export function ContestList({ list, linkTo }: { list: List; linkTo: (id: string) => string }): JSX.Element {
  const { contests = [], hasMore } = list.value ?? {};
  return (
    <section class="card stack tight">
      <h2>All contests</h2>
      {!contests.length && <p class="empty">The host has held no contest yet.</p>}
      <ol class="contest-list">
        {contests.map((contest) => (
          <li key={contest.id} class="row">
            <a class="grow" href={linkTo(contest.id)}>
              <Name>{contest.title}</Name>
              <small>
                {formatOf(contest).label} · {dateAndTime(contest.startedAt ?? contest.createdAt)}
                {contest.realDice && " · real dice"}
                {contest.practice && !contest.private && " · left out of the season"}
              </small>
            </a>
            <ContestStatus contest={contest} />
          </li>
        ))}
      </ol>
      {hasMore && (
        <button type="button" onClick={list.showMore}>
          Show older ones
        </button>
      )}
    </section>
  );
}

export default function ContestsPage(): JSX.Element {
  const list = useContestList(roomId.value);
  return (
    <div class="stack narrow">
      <Heading>Contests</Heading>
      <Loaded from={list}>{() => <ContestList list={list} linkTo={(id) => `#/contest/${id}`} />}</Loaded>
      {showsBoards.value && <Season room={roomId.value} own={current.value?.name} />}
    </div>
  );
}
