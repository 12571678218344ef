import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../../../shared/engine/words.ts";
import { useLive } from "../../../client/use-live.ts";
import { EntryForm } from "../../../common/entry-form.tsx";
import { Loaded } from "../../../common/loaded.tsx";
import { Chips } from "../../../ui/chips.tsx";
import { Name, Sentence } from "../../../ui/name.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { changeRoom, type Hosted, PAGE_SIZE } from "../hosting.ts";
import { membersOf, NoMembers, Search } from "../members.tsx";
import { BoardDownload } from "./board-download.tsx";
import { Person } from "./person.tsx";
import "./people.css";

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
  const isRoomEmpty = members.value?.isRoomEmpty;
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
        {!isRoomEmpty && <Search onSearch={setSearch} />}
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
      <BoardDownload {...hosted} isRoomEmpty={isRoomEmpty} />
    </div>
  );
}
