import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../shared/engine/words.ts";
import { MOST_ROSTER_NAMES } from "../../../shared/rooms/terms.ts";
import { useLive } from "../../client/use-live.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { CardSheet } from "./card-sheet.tsx";
import { type Hosted, takesClassList } from "./hosting.ts";
import { membersOf, NoMembers, Search } from "./members.tsx";
import { addToRoster } from "./roster.ts";

export function Cards(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const [search, setSearch] = useState("");
  const members = useLive({ read: () => membersOf(hosted, search, MOST_ROSTER_NAMES) }, [search]);
  const action = useAction();
  const players = members.value?.players.slice(0, MOST_ROSTER_NAMES) ?? [];
  const cards = players.flatMap(({ name, code }) => (code ? { name, code } : []));
  const names = players.filter(({ code }) => !code).map(({ name }) => name);
  const makeCards = (): Promise<void> => addToRoster(hosted, { names }).then(members.refresh);
  return (
    <>
      <p>A card signs its player in on any device, week after week. Replace a lost one under People.</p>
      {!takesClassList(room) && (
        <p class="notice">
          In the main hall, players choose their own names and need no cards. To print cards for a class,{" "}
          <a href="#/desk">make a room</a>.
        </p>
      )}
      {!members.value?.isRoomEmpty && <Search onSearch={setSearch} />}
      <Alert>{action.error}</Alert>
      <Loaded from={members}>
        {({ total }) => (
          <>
            {!players.length && (
              <div class="card">
                <NoMembers room={room} search={search} />
              </div>
            )}
            {total > MOST_ROSTER_NAMES && (
              <p class="notice">
                These are the first {players.length} of {total}. Find the others by name.
              </p>
            )}
            {takesClassList(room) && names.length > 0 && (
              <div class="notice row">
                <p class="grow">{counted(names.length, "player")} joined without a card.</p>
                <button type="button" aria-busy={action.busy} onClick={() => action.run(makeCards)}>
                  Make {counted(names.length, "card")}
                </button>
              </div>
            )}
            {cards.length > 0 && <CardSheet room={room} cards={cards} />}
          </>
        )}
      </Loaded>
    </>
  );
}
