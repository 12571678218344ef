import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { type LiveLoad, useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";
import { Name } from "../../ui/name.tsx";
import { Stage } from "./parts.tsx";
import { FORMAT_NAMES } from "./terms.ts";

const PAGE_SIZE = 20;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface Listed {
  contests: ContestSummaryReply[];
  hasMore: boolean;
}

type List = LiveLoad<Listed> & { showMore: () => void };

export function useContestList(room: string): List {
  const [most, setMost] = useState(PAGE_SIZE);
  async function read(stamp = Date.now()): Promise<Listed> {
    const contests: ContestSummaryReply[] = [];
    let cursor: string | undefined;
    do {
      const page = await readAsMember("GET /api/rooms/{id}/contests", {
        id: room,
        query: { limit: PAGE_SIZE, cursor, stamp },
      });
      contests.push(...page.contests);
      cursor = page.nextCursor ?? undefined;
    } while (cursor && contests.length < most);
    return { contests, hasMore: !!cursor };
  }
  return {
    ...useLiveLoad({ follow: "contests", room }, read, [room, most]),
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
                {FORMAT_NAMES[contest.format]} · {WHEN.format(new Date(contest.startedAt ?? contest.createdAt))}
                {contest.practice && " · practice"}
              </small>
            </a>
            <Stage contest={contest} />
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
