import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import type { JobProgress } from "../../../shared/api/replies/fields.ts";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { counted } from "../../../shared/engine/words.ts";
import { call, codeOf } from "../../client/api.ts";
import { useLive } from "../../client/use-live.ts";
import { ActionButton } from "../../common/action.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { listingOf } from "../../state/listings.ts";
import { dateAndTime } from "../../ui/date-and-time.ts";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { Outcome } from "../account/outcome.tsx";
import { useContestsOf } from "../contests/of-history.ts";
import { deskLink, type Hosted } from "../desk/hosting.ts";
import { membersOf } from "../desk/members.tsx";
import { playerTagOf, reportLink, taggedNames } from "../desk/report-links.ts";
import { CAN_PASS_100, sentenceOn } from "./columns.ts";
import { downloadPlayer } from "./player-file.ts";
import { replayLink } from "./replay-link.ts";
import { hasCoach, type Part, type Study, StudyProgress, useStudies } from "./studies.tsx";

interface Report {
  record: ReplyOf<"GET /api/rooms/{id}/record">;
  rows: RowReply[];
  hasOlder: boolean;
}

const ROWS_AT_ONCE = 25;

/** By player's tag. It outlives the screen, so that the list is as long after a replay as before. */
const rowsShown = signal<Record<string, number>>({});

async function nameOf(hosted: Hosted, tag: string): Promise<string | undefined> {
  if (!taggedNames.has(tag)) {
    const { players } = await membersOf(hosted, "", Infinity);
    for (const { name } of players) taggedNames.set(playerTagOf(hosted.room.id, name), name);
  }
  return taggedNames.get(tag);
}

/** Null if nobody has the tag's name any more. */
async function readPlayer(hosted: Hosted, tag: string, most: number): Promise<Report | null> {
  const player = await nameOf(hosted, tag);
  if (!player) return null;
  const parts = { id: hosted.room.id, token: hosted.token };
  const record = await call("GET /api/rooms/{id}/record", { ...parts, query: { player } }).catch((error) =>
    codeOf(error) === "player_not_found" ? null : Promise.reject(error),
  );
  if (!record) return null;
  const query = { player, limit: Math.min(most, 100) };
  const rows: RowReply[] = [];
  for await (const page of pagesOf((cursor) =>
    call("GET /api/rooms/{id}/history", { ...parts, query: { ...query, cursor } }),
  )) {
    rows.push(...page.entries);
    if (page.nextCursor && rows.length >= most) return { record, rows, hasOlder: true };
  }
  return { record, rows, hasOlder: false };
}

interface MatchLineProps {
  row: RowReply;
  contest?: ContestSummaryReply;
  study?: Study;
}

function MatchLine({ row, contest, study }: MatchLineProps): JSX.Element {
  const { matchId, game, daily, at } = row;
  const seat = study?.isReviewed ? study.seat : undefined;
  return (
    <li class="row">
      <p class="grow">
        {daily && "Daily "}
        {listingOf(game ?? "").name}
        {contest && (
          <>
            , in <Name>{contest.title}</Name>
          </>
        )}
        <small>{dateAndTime(at)}</small>
        {study?.isReviewed && (
          <small>
            {study.judgement ? sentenceOn(study.judgement) : "Not judged: it was cut short, or the house played most."}
          </small>
        )}
      </p>
      <div>
        <Outcome row={row} />
        <a class="button quiet" href={replayLink(matchId ?? "", seat)}>
          {study?.isReviewed ? "Review" : "Replay"}
        </a>
      </div>
    </li>
  );
}

function FileCard({ hosted, name }: { hosted: Hosted; name: string }): JSX.Element {
  const [progress, setProgress] = useState<JobProgress>();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const download = (): Promise<void> =>
    downloadPlayer(hosted, name, setProgress, () => isShown.current).finally(() => setProgress(undefined));
  return (
    <section class="card stack tight">
      <h2>The player's file</h2>
      <p class="muted">
        One file with this player's record, history, matches and contest entries. It has nobody else's name, and no key
        or card.
      </p>
      <ActionButton onClick={download}>Download the player's file</ActionButton>
      <ProgressBar label="Collecting the matches" progress={progress} />
    </section>
  );
}

function History({ hosted, tag, record, rows, hasOlder }: Report & { hosted: Hosted; tag: string }): JSX.Element {
  const { name, gamesPlayed, gamesWon } = record;
  const partOf = ({ matchId }: RowReply): Part => ({ matchId: matchId ?? "", name });
  const studies = useStudies(rows.filter(({ game }) => hasCoach(game)).map(partOf), hosted.token);
  const contestOf = useContestsOf(hosted.room.id, rows);
  const showOlder = (): void => {
    rowsShown.value = { ...rowsShown.value, [tag]: rows.length + ROWS_AT_ONCE };
  };
  return (
    <>
      <Heading tab="A player's history">{isolated(name)}</Heading>
      <p class="muted">
        Played {counted(gamesPlayed, "match", "matches")}
        {gamesWon > 0 && `, and won ${gamesWon}`}.
      </p>
      <div class="report">
        <section class="card stack tight">
          <h2>Matches</h2>
          <StudyProgress {...studies} />
          {rows.some((row) => studies.of(partOf(row))?.judgement?.measure === "chance") && (
            <small>Cost and luck are changes in the chance of winning. {CAN_PASS_100}</small>
          )}
          {rows.length === 0 && <p class="empty">No matches yet.</p>}
          <ol class="report-history">
            {rows.map((row) => (
              <MatchLine key={row.matchId} row={row} contest={contestOf(row)} study={studies.of(partOf(row))} />
            ))}
          </ol>
          {hasOlder && (
            <button type="button" onClick={showOlder}>
              Show older matches
            </button>
          )}
        </section>
        <FileCard hosted={hosted} name={name} />
      </div>
    </>
  );
}

function Gone(): JSX.Element {
  return (
    <div class="card stack narrow">
      <Heading>No such player</Heading>
      <p>They have been removed, or their name has been corrected.</p>
    </div>
  );
}

interface PlayerReportProps {
  hosted: Hosted;
  tag: string;
  /** The contest from whose report the host came. */
  contest: string | null;
}

export function PlayerReport({ hosted, tag, contest }: PlayerReportProps): JSX.Element {
  const { room } = hosted;
  const most = rowsShown.value[tag] ?? ROWS_AT_ONCE;
  const report = useLive({ read: () => readPlayer(hosted, tag, most) }, [most]);
  return (
    <>
      <a class="back" href={contest ? reportLink(room.id, contest) : deskLink(room, "people")}>
        ‹ Back to {contest ? "the report" : "the desk"}
      </a>
      <Loaded from={report} wholeScreen>
        {(loaded) => (loaded ? <History hosted={hosted} tag={tag} {...loaded} /> : <Gone />)}
      </Loaded>
    </>
  );
}
