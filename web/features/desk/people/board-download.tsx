import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstBoardOf } from "../../../../shared/rooms/terms.ts";
import { call } from "../../../client/api.ts";
import { useLoad } from "../../../client/use-live.ts";
import { ActionButton } from "../../../common/action.tsx";
import { boardName } from "../../../state/board-names.ts";
import { Select } from "../../../ui/choice.tsx";
import { downloadBoard } from "../download.ts";
import { Embedding } from "../embedding.tsx";
import type { Hosted } from "../hosting.ts";

export function BoardDownload({ isRoomEmpty, ...hosted }: Hosted & { isRoomEmpty?: boolean }): JSX.Element {
  const { room } = hosted;
  const [chosen, setBoard] = useState("");
  const first = firstBoardOf(room.rules);
  const catalogue = useLoad(() => call("GET /api/games"), []);
  const boards = [first, ...(catalogue.value?.games.flatMap((game) => game.boards) ?? [])];
  const board = boards.includes(chosen) ? chosen : first;
  return (
    <section class="card stack tight">
      <h2>Leaderboards for a spreadsheet or a site</h2>
      <Select label="Leaderboard" options={boards.map((id) => [id, boardName(id)])} value={board} onChange={setBoard} />
      {!isRoomEmpty && <ActionButton onClick={() => downloadBoard(hosted, board)}>Download as CSV</ActionButton>}
      <Embedding room={room} shows={{ board, room: room.id }} title={`${room.title}: ${boardName(board)}`} />
    </section>
  );
}
