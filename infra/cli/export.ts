import type { Services } from "../../functions/core/services.ts";
import { backupLines, type Counts } from "../../functions/owner/backup-lines.ts";
import type { Document } from "../../functions/owner/documents.ts";
import { type Findings, withSnapshot } from "../../functions/owner/snapshot.ts";
import { wholeBoard } from "../../functions/players/boards.ts";
import type { Store } from "../../functions/store/store.ts";
import { BYTE_ORDER_MARK, csvRow } from "../../shared/core/csv.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { listed } from "../../shared/engine/words.ts";
import { bestBoardOf, boardIdsOf, CHIPS_BOARD, type Entry } from "../../shared/players/boards.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { firstBoardOf } from "../../shared/rooms/terms.ts";
import { gamesFrom } from "../games/load.ts";
import { describeCounts, describeFaults } from "./backup.ts";
import type { Call, Flags } from "./call.ts";
import { withStore } from "./connect.ts";
import { type Format, writeOutput } from "./output.ts";
import { roomFrom } from "./rooms.ts";
import { say, UsageError, withProgress } from "./terminal.ts";

/**
 * File endings that are refused. Someone who types one expects a spreadsheet, and might share a backup that holds every
 * sign-in code.
 */
const OTHER_SPREADSHEET = /\.(xlsx?|ods|numbers|tsv)$/i;

export async function exportHall(call: Call): Promise<boolean> {
  const { flags, terminal } = call;
  const games = gamesFrom(flags).catalogue;
  const isCsv = formatOf(flags) === "csv";
  const chosenBoard = boardIn(flags, isCsv, boardIdsOf(games));

  async function writeBackup(documents: Iterable<Document>, { faults, unchecked }: Findings): Promise<string> {
    if (faults.length && !flags.force)
      throw new Error(`${describeFaults(faults)}\nNothing was written. To save all that can be read, add --force.`);
    if (faults.length) say(terminal.stderr, describeFaults(faults, Infinity));
    for (const line of unchecked) say(terminal.stderr, line);
    const counts: Counts = {};
    await writeOutput(call, "jsonl", backupLines(documents, counts));
    return describeCounts(counts);
  }

  const writeFrom = (store: Store): Promise<string> =>
    withProgress(terminal, isCsv ? "Players read" : "Documents read", async (tick) => {
      if (!isCsv) return withSnapshot({ store, games }, tick, writeBackup);
      const room = await roomFrom(store, flags);
      const board = chosenBoard ?? firstBoardOf(room.rules);
      await writeOutput(call, "csv", boardAsCsv({ store, games }, room.id, board, tick));
      return `the ${board} board`;
    });
  const onSalvage = flags.force ? (report: string): void => say(terminal.stderr, report) : undefined;
  const contents = await withStore(flags, writeFrom, { onSalvage, snapshot: true });
  if (flags.out) say(terminal.stderr, `Wrote ${contents} to ${flags.out}.`);
  else if (!isCsv) say(terminal.stderr, `Wrote a backup of ${contents}. Keep it private: it has every card's code.`);
  return true;
}

function formatOf({ format, board, out = "" }: Flags): Format {
  if (format) {
    const named = format.trim().toLowerCase();
    if (named === "csv" || named === "jsonl") return named;
    throw new UsageError(`--format must be csv or jsonl, not "${format}".`);
  }
  const [ending] = OTHER_SPREADSHEET.exec(out) ?? [];
  if (ending) {
    throw new UsageError(
      `Cannot write a ${ending} file. The formats are .csv (a leaderboard, which Excel opens) and .jsonl (all data). ` +
        "End the name with one of those, or give --format.",
    );
  }
  if (/\.(jsonl?|ndjson)$/i.test(out)) return "jsonl";
  return board || /\.csv$/i.test(out) ? "csv" : "jsonl";
}

/** The id of the leaderboard that the flags name, if any. */
function boardIn({ board, room }: Flags, isCsv: boolean, boards: string[]): string | undefined {
  if (!isCsv) {
    if (board) throw new UsageError("--board is for CSV. JSON Lines holds all data.");
    if (room) throw new UsageError("A backup holds every room. For one room's leaderboard as CSV, add --board chips.");
    return;
  }
  const id = board?.trim().toLowerCase();
  if (id !== undefined && !boards.includes(id))
    throw new UsageError(`--board must be ${listed(boards, "or")}, not "${board}".`);
  return id;
}

function columnsOf(games: Catalogue, board: string): (keyof Entry)[] {
  const special = games.known.flatMap((game) => game.boards ?? []).find(({ id }) => id === board);
  if (special) return ["name", special.field];
  if (games.known.some(({ id, scores }) => scores && bestBoardOf(id) === board)) return ["name", "score"];
  return board === CHIPS_BOARD ? ["name", "chips", "gamesPlayed", "gamesWon"] : ["name", "gamesPlayed", "gamesWon"];
}

async function* boardAsCsv(
  { store, games }: Pick<Services, "store" | "games">,
  roomId: string,
  board: string,
  tick: () => void,
): AsyncGenerator<string> {
  const columns = columnsOf(games, board);
  // The header is sent with the first row, so that nothing is written if the hall cannot be reached.
  let header = BYTE_ORDER_MARK + csvRow(["rank", ...columns]);
  let rank = 0;
  for await (const { entry } of wholeBoard(store, inRoom(roomId, board))) {
    tick();
    yield header + csvRow([++rank, ...columns.map((column) => entry[column] ?? "")]);
    header = "";
  }
  if (header) yield header;
}
