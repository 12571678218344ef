import type { JSX } from "preact";
import type { ContestReply, StandingReply } from "../../../shared/api/replies/contests.ts";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { queryString } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { linkTo } from "../../state/links.ts";
import { Copy } from "../../ui/copy.tsx";
import { downloadCsv } from "./download.ts";
import { deskLink, PAGE_SIZE } from "./hosting.ts";
import { whatIsPublic } from "./house-rules.tsx";

/** A format's own figures follow these. */
const FIRST_COLUMNS = ["place", "name", "score", "played"];

export async function allStandings(id: string): Promise<StandingReply[]> {
  const standings: StandingReply[] = [];
  const readPage = (cursor?: string): Promise<ContestReply> =>
    readAsMember("GET /api/contests/{id}", { id, query: { cursor, limit: PAGE_SIZE, stamp: Date.now() } });
  for await (const page of pagesOf(readPage)) standings.push(...page.standings);
  return standings;
}

interface DownloadProps {
  title: string;
  read: () => Promise<Record<string, string | number>[]>;
}

export function StandingsDownload({ title, read }: DownloadProps): JSX.Element {
  const action = useAction();
  async function download(): Promise<void> {
    const standings = await read();
    const columns = [...new Set([...FIRST_COLUMNS, ...standings.flatMap(Object.keys)])];
    downloadCsv(title, [columns, ...standings.map((row) => columns.map((column) => row[column] ?? ""))]);
  }
  return (
    <>
      <button type="button" aria-busy={action.busy} onClick={() => action.run(download)}>
        Download as CSV
      </button>
      <Alert>{action.error}</Alert>
    </>
  );
}

/** What to show on another site. `season` is a room's id. */
type Embedded = { board: string; room: string } | { contest: string } | { season: string };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The HTML that shows a board, a contest or a season on another site. `title` names the frame for screen readers. */
export function Embedding({ room, shows, title }: { room: RoomReply; shows: Embedded; title: string }): JSX.Element {
  const address = linkTo(`embed.html${queryString(shows)}`);
  const code = `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="480" style="border:0"></iframe>`;
  return (
    <details>
      <summary>Show it on your own site</summary>
      {room.rules.membersOnly ? (
        <p class="notice">
          This room is private, so another site can show nothing of it. To change that, turn off "Members only" under{" "}
          <a href={deskLink(room, "rules")}>House rules</a>. {whatIsPublic(room.rules)}
        </p>
      ) : !room.rules.showBoards ? (
        <p class="notice">
          This room's boards are hidden, so another site cannot show them. To change that, turn on "Show the boards to
          players" under <a href={deskLink(room, "rules")}>House rules</a>.
        </p>
      ) : (
        <div class="stack tight">
          <Copy label="Code for your site" value={code} button="Copy the code" />
          <a href={address} target="_blank" rel="noreferrer">
            See how it looks
          </a>
        </div>
      )}
    </details>
  );
}
