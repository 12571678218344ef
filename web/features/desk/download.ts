import { BYTE_ORDER_MARK, csvRowWith, type Separator, separatorFor } from "../../../shared/core/csv.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { rollsFile } from "../../../shared/dice-lab/rolls-file.ts";
import { call } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { saveFile } from "../../client/save-file.ts";
import { stored } from "../../client/storage.ts";
import { type Hosted, PAGE_SIZE } from "./hosting.ts";

const BOARD_COLUMNS = ["chips", "gamesPlayed", "gamesWon", "score", "milliseconds"] as const;

// Not `navigator.language`, which on Linux can be a name that `Intl` refuses, such as "C".
const { locale } = new Intl.NumberFormat().resolvedOptions();

/** What the host's spreadsheet splits columns at. The browser's language is only a guess at that, so they can choose. */
export const csvSeparator = stored<Separator>("csv-separator", separatorFor(locale));

function saveCsv(title: string, parts: string[]): void {
  saveFile(`${title.replaceAll(":", ".")}.csv`, new Blob(parts, { type: "text/csv" }));
}

export function downloadCsv(title: string, rows: readonly (readonly (string | number)[])[]): void {
  saveCsv(title, [BYTE_ORDER_MARK, ...rows.map((row) => csvRowWith(csvSeparator.value, row))]);
}

export async function downloadBoard({ room }: Hosted, board: string): Promise<void> {
  const entries = [];
  const query = { room: room.id, board, limit: PAGE_SIZE, stamp: Date.now() };
  for await (const page of pagesOf((cursor) => readAsMember("GET /api/leaderboard", { query: { ...query, cursor } })))
    entries.push(...page.entries);
  const [first] = entries;
  if (!first) throw new Error("Nobody is on this leaderboard yet.");
  const columns = ["name", ...BOARD_COLUMNS.filter((column) => first[column] !== undefined)] as const;
  const rows = entries.map((entry, index) => [index + 1, ...columns.map((column) => entry[column] ?? "")]);
  downloadCsv(`${room.title} ${board}`, [["rank", ...columns], ...rows]);
}

/** Downloads every roll of the room, or of one of its contests. Calls `warn` if any match is left out. */
export async function downloadRolls(
  { room, token }: Hosted,
  contest: { id: string; title: string } | undefined,
  warn: (text: string) => void,
): Promise<void> {
  const query = { contest: contest?.id, separator: csvSeparator.value };
  const read = (cursor?: string) =>
    call("GET /api/rooms/{id}/rolls", { id: room.id, token, query: { ...query, cursor } });
  const parts = [];
  for await (const part of rollsFile(read, warn)) parts.push(part);
  saveCsv(`${(contest ?? room).title} rolls`, parts);
}

/** Returns the file's name. It uses `fetch`, because `call` reads only JSON and would time out on a large hall. */
export async function downloadBackup(token: string): Promise<string> {
  const cutOff = (): never => {
    throw new Error("The backup did not arrive. Check that the hall is running, and try again.");
  };
  const response = await fetch("/api/backup", { headers: { authorization: `Bearer ${token}` } }).catch(cutOff);
  if (!response.ok) throw new Error((await response.json().catch(cutOff)).detail);
  // The Swedish locale gives YYYY-MM-DD, and unlike `toISOString` it uses the local time zone.
  const name = `dice-hall-backup-${new Date().toLocaleDateString("sv")}.jsonl`;
  saveFile(name, await response.blob().catch(cutOff));
  return name;
}
