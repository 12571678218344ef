import type { Services } from "../../functions/core/services.ts";
import { wholeBoard } from "../../functions/players/boards.ts";
import { BYTE_ORDER_MARK, csvRow } from "../../shared/core/csv.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { CHIPS_BOARD, type Entry } from "../../shared/players/boards.ts";
import { inRoom } from "../../shared/rooms/room.ts";

function columnsOf(games: Catalogue, board: string): (keyof Entry)[] {
  const special = games.known.flatMap((game) => game.boards ?? []).find(({ id }) => id === board);
  if (special) return ["name", special.field];
  return board === CHIPS_BOARD ? ["name", "chips", "gamesPlayed", "gamesWon"] : ["name", "gamesPlayed", "gamesWon"];
}

export async function* boardAsCsv(
  { store, games }: Pick<Services, "store" | "games">,
  roomId: string,
  board: string,
  tick: () => void,
): AsyncGenerator<string> {
  const columns = columnsOf(games, board);
  // The header waits for the first page, so that a hall that cannot be reached gets no output.
  let header = BYTE_ORDER_MARK + csvRow(["rank", ...columns]);
  let rank = 0;
  for await (const { entry } of wholeBoard(store, inRoom(roomId, board))) {
    tick();
    yield header + csvRow([++rank, ...columns.map((column) => entry[column] ?? "")]);
    header = "";
  }
  if (header) yield header;
}
