import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../../shared/engine/words.ts";
import { firstBoardOf } from "../../../shared/rooms/terms.ts";
import { call } from "../../client/api.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { ActionButton } from "../../common/action.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { boardName } from "../../state/board-names.ts";
import { Chips } from "../../ui/chips.tsx";
import { Select } from "../../ui/choice.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { Embedding } from "./contest-results.tsx";
import { downloadBoard } from "./download.ts";
import { changeRoom, type Hosted, PAGE_SIZE } from "./hosting.ts";
import { membersOf, NoMembers, Search } from "./members.tsx";
import { Person } from "./person.tsx";

/** Allows a removed name to be used again. It must be typed, because the server keeps only a hash of it. */
function LetBack(hosted: Hosted): JSX.Element {
  const [allowed, setAllowed] = useState("");
  async function letBack(name: string): Promise<void> {
    await changeRoom(hosted, { letBack: name });
    setAllowed(name.trim());
  }
  return (
    <details>
      <summary>Let a removed name back</summary>
      <EntryForm kind="name" label="Removed name" button="Let it back" onEnter={letBack} />
      <p role="status">{allowed && <Sentence>{`Someone can now join as ${isolated(allowed)}.`}</Sentence>}</p>
    </details>
  );
}

function BoardDownload(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const [chosen, setBoard] = useState("");
  const first = firstBoardOf(room.rules);
  const catalogue = useLoad(() => call("GET /api/games"), []);
  const boards = [first, ...(catalogue.value?.games.flatMap((game) => game.boards) ?? [])];
  const board = boards.includes(chosen) ? chosen : first;
  return (
    <section class="card stack tight">
      <h2>Boards for a spreadsheet or a site</h2>
      <Select label="Board" options={boards.map((id) => [id, boardName(id)])} value={board} onChange={setBoard} />
      <ActionButton onClick={() => downloadBoard(hosted, board)}>Download as CSV</ActionButton>
      <Embedding room={room} shows={{ board, room: room.id }} title={`${room.title}: ${boardName(board)}`} />
    </section>
  );
}

export function People(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const [chosen, setChosen] = useState("");
  const [news, setNews] = useState("");
  const summary = useRef<HTMLDivElement>(null);
  const members = useLive(
    { read: () => membersOf(hosted, search, most), topics: [{ follow: "board", room: room.id }] },
    [search, most],
  );
  const report = (text: string, nowChosen: string): void => {
    setNews(text);
    setChosen(nowChosen);
    members.refresh();
    summary.current?.focus();
  };
  const onRemoved = (name: string): void => report(`${isolated(name)} is removed.`, "");
  const onRenamed = (name: string, newName: string): void =>
    report(`${isolated(name)} ${name === newName ? "is unchanged" : `is now ${isolated(newName)}`}.`, newName);

  return (
    <div class="desk-columns">
      <div class="card stack tight">
        <Search onSearch={setSearch} />
        <div ref={summary} tabIndex={-1} role="status">
          {news && <Sentence>{news}</Sentence>}
        </div>
        <Loaded from={members}>
          {({ players, total }) =>
            players.length ? (
              <>
                <small>
                  {counted(total, "player")}, {players.filter(({ playing }) => playing).length} playing now
                </small>
                <ul class="desk-people">
                  {players.map((player) => (
                    <li key={player.name}>
                      <button
                        type="button"
                        aria-expanded={player.name === chosen}
                        onClick={() => setChosen(player.name === chosen ? "" : player.name)}
                      >
                        <Name class="grow">{player.name}</Name>{" "}
                        {player.playing && <span class="tag good">Playing</span>}{" "}
                        {room.rules.betting && <Chips count={player.chips} />}
                      </button>
                      {player.name === chosen && (
                        <Person
                          hosted={hosted}
                          player={player}
                          onChanged={members.refresh}
                          onRenamed={onRenamed}
                          onRemoved={onRemoved}
                        />
                      )}
                    </li>
                  ))}
                </ul>
                {total > most && (
                  <button type="button" onClick={() => setMost(most + PAGE_SIZE)}>
                    Show more
                  </button>
                )}
              </>
            ) : (
              <NoMembers room={room} search={search} />
            )
          }
        </Loaded>
        <LetBack {...hosted} />
      </div>
      <BoardDownload {...hosted} />
    </div>
  );
}
