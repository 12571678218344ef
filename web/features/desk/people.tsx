import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../shared/engine/words.ts";
import { useLiveLoad } from "../../client/live-load.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Chips } from "../../ui/chips.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/names.ts";
import { BoardDownload } from "./board-download.tsx";
import { type Hosted, membersOf, PAGE_SIZE } from "./hosting.ts";
import { LetBack } from "./let-back.tsx";
import { Nobody } from "./nobody.tsx";
import { Person } from "./person.tsx";
import { Search } from "./search.tsx";

/** The start of a match is not pushed, so who is playing has to be asked. */
const PLAYING_POLL_MS = 15_000;

export function People(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const [reads, setReads] = useState(0);
  const [chosen, setChosen] = useState("");
  const [removed, setRemoved] = useState("");
  const summary = useRef<HTMLDivElement>(null);
  const readAgain = (): void => setReads((count) => count + 1);
  const members = useLiveLoad({ follow: "board", room: room.id }, () => membersOf(hosted, search, most), [
    search,
    most,
    reads,
  ]);
  useEffect(() => {
    const poll = setInterval(() => document.hidden || readAgain(), PLAYING_POLL_MS);
    return () => clearInterval(poll);
  }, []);
  const onRemoved = (name: string): void => {
    setRemoved(name);
    setChosen("");
    readAgain();
    summary.current?.focus();
  };

  return (
    <div class="desk-columns">
      <div class="card stack tight">
        <Search onSearch={setSearch} />
        <div ref={summary} tabIndex={-1} role="status">
          {removed && <Sentence>{`${isolated(removed)} is removed.`}</Sentence>}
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
                        {player.playing && <span class="tag good">Playing</span>} <Chips count={player.chips} />
                      </button>
                      {player.name === chosen && (
                        <Person hosted={hosted} player={player} onChanged={readAgain} onRemoved={onRemoved} />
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
              <Nobody room={room} search={search} />
            )
          }
        </Loaded>
        <LetBack {...hosted} />
      </div>
      <BoardDownload {...hosted} />
    </div>
  );
}
