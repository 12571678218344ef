import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { call } from "../../client/api.ts";
import { useLoad } from "../../client/load.ts";
import { readAsMember } from "../../client/reading.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { boardName } from "../../state/listings.ts";
import { Select } from "../../ui/choice.tsx";
import { Embedding } from "./contest-results.tsx";
import { downloadCsv } from "./download.ts";
import { type Hosted, PAGE_SIZE } from "./hosting.ts";

const FIGURES = ["chips", "gamesPlayed", "gamesWon", "score", "milliseconds"] as const;

async function rowsOf(room: string, board: string): Promise<(string | number)[][]> {
  const entries: ReplyOf<"GET /api/leaderboard">["entries"] = [];
  let cursor: string | undefined;
  do {
    const page = await readAsMember("GET /api/leaderboard", {
      query: { room, board, cursor, limit: PAGE_SIZE, stamp: Date.now() },
    });
    entries.push(...page.entries);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  if (!entries.length) throw new Error("Nobody is on this board yet.");
  const columns = ["name", ...FIGURES.filter((figure) => entries[0]?.[figure] !== undefined)] as const;
  const rows = entries.map((entry, index) => [index + 1, ...columns.map((column) => entry[column] ?? "")]);
  return [["rank", ...columns], ...rows];
}

export function BoardDownload({ room }: Hosted): JSX.Element {
  const [board, setBoard] = useState("chips");
  const catalogue = useLoad(() => call("GET /api/games"), []);
  const action = useAction();
  const boards = ["chips", ...(catalogue.value?.games.flatMap((game) => game.boards) ?? [])];
  const download = async (): Promise<void> => downloadCsv(`${room.title} ${board}`, await rowsOf(room.id, board));
  return (
    <form class="card stack tight" onSubmit={submits(action, download)}>
      <h2>Boards for a spreadsheet or a site</h2>
      <Select
        label="Board"
        options={boards.map((id) => [id, boardName(id)] as const)}
        value={board}
        onChange={setBoard}
      />
      <Alert>{action.error}</Alert>
      <button type="submit" aria-busy={action.busy}>
        Download as CSV
      </button>
      <Embedding room={room} shows={{ board, room: room.id }} title={`${room.title}: ${boardName(board)}`} />
    </form>
  );
}
