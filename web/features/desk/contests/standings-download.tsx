import type { JSX } from "preact";
import type { ContestReply, StandingReply } from "../../../../shared/api/replies/contests.ts";
import { pagesOf } from "../../../../shared/core/paging.ts";
import { readAsMember } from "../../../client/reading.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { downloadCsv } from "../download.ts";
import { PAGE_SIZE } from "../hosting.ts";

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
