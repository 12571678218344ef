import type { ComponentChildren, JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { call } from "../../client/api.ts";
import { accessChanges, readAsMember } from "../../client/reading.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { boardIdInWords } from "../../ui/board-id-in-words.ts";
import { Standings } from "../../ui/standings.tsx";
import { formatOf } from "../contests/format.ts";
import { useContest, useSeason } from "../contests/live.ts";
import { ContestStandings, SeasonStandings } from "../contests/standings.tsx";
import { TimeLeft } from "../contests/time-left.tsx";

function Pending({ error }: { error?: Error }): JSX.Element {
  return (
    <p class="empty" role={error ? "alert" : "status"}>
      {error?.message ?? "Loading…"}
    </p>
  );
}

interface TitledProps {
  title: string;
  isStale: boolean | undefined;
  children: ComponentChildren;
}

function Titled({ title, isStale, children }: TitledProps): JSX.Element {
  return (
    <main class="stack tight">
      <h1 dir="auto">{title}</h1>
      {isStale && (
        <p class="muted" role="status">
          The hall is not answering, so this may be out of date.
        </p>
      )}
      {children}
    </main>
  );
}

function Board({ board, room }: { board?: string; room?: string }): JSX.Element {
  const games = useLoad(() => call("GET /api/games"), []).value?.games ?? [];
  const { value, error, isStale } = useLive(
    {
      read: (stamp) => readAsMember("GET /api/leaderboard", { query: { board, room, stamp } }),
      topics: [{ follow: "board", room }],
    },
    [],
  );
  if (!value) return <Pending error={error} />;
  return (
    <Titled title={boardIdInWords(games, value.board)} isStale={isStale}>
      <Standings entries={value.entries} />
    </Titled>
  );
}

function progressOf(contest: ContestReply): ComponentChildren {
  const { status, startedAt, endsAt } = contest;
  if (status === "waiting") return "Not started yet";
  if (status === "finished") return startedAt ? "Final result" : "Called off";
  return formatOf(contest).describeProgress?.(contest) ?? (endsAt && <TimeLeft until={endsAt} />);
}

function Contest({ id }: { id: string }): JSX.Element {
  const { value, error, isStale } = useContest(id);
  if (!value) return <Pending error={error} />;
  return (
    <Titled title={value.title} isStale={isStale}>
      <p class="muted">{progressOf(value)}</p>
      <ContestStandings contest={value} />
    </Titled>
  );
}

function Season({ room }: { room: string }): JSX.Element {
  const { value, error, isStale } = useSeason(room);
  if (!value) return <Pending error={error} />;
  return (
    <Titled title={`Season ${value.number}`} isStale={isStale}>
      <SeasonStandings standings={value.standings} />
    </Titled>
  );
}

/** Shows the contest, season or board that the address names. It starts afresh if the room turns private. */
export function Embed(): JSX.Element {
  const { contest, season, board, room } = Object.fromEntries(new URLSearchParams(location.search));
  const key = accessChanges.value;
  if (contest) return <Contest key={key} id={contest} />;
  if (season) return <Season key={key} room={season} />;
  // With no board named, the server gives the room's first. So a frame of chips turns to wins when betting is turned off.
  return <Board key={key} board={board && board !== "chips" ? board : undefined} room={room || undefined} />;
}
