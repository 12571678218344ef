import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { opensOnlyHere } from "../../client/address.ts";
import { QrCode } from "../../common/qr-code.tsx";
import { linkTo } from "../../state/links.ts";
import { Name } from "../../ui/name.tsx";
import { OnlyHere } from "../../ui/only-here.tsx";
import "./cards.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../shared/engine/words.ts";
import { MOST_ROSTER_NAMES } from "../../../shared/rooms/terms.ts";
import { call } from "../../client/api.ts";
import { useLive } from "../../client/use-live.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { type Hosted, takesClassList } from "./hosting.ts";
import { membersOf, NoMembers, Search } from "./members.tsx";

export interface Card {
  name: string;
  code: string;
}

/** A printable sheet of sign-in cards. While it is on the screen, printing leaves out the rest of the page. */
export function CardSheet({ room, cards }: { room: RoomReply; cards: readonly Card[] }): JSX.Element {
  const address = linkTo("");
  const { host } = new URL(address);
  const howToOpen = opensOnlyHere(address) ? "On the host's computer only," : "Scan, or";
  return (
    <>
      <OnlyHere link={address} />
      <div class="row">
        <button type="button" class="primary" onClick={() => print()}>
          Print {counted(cards.length, "card")}
        </button>
        <small>Whoever holds a card can play under its name, so keep these off the projector.</small>
      </div>
      <ul class="desk-sheet">
        {cards.map(({ name, code }) => (
          <li key={name}>
            <div>
              <bdi>{room.title}</bdi>
              <Name class="desk-card-name">{name}</Name>
              <span>
                {howToOpen} go to <span translate={false}>{host}</span> and enter
              </span>
              <code translate={false}>{code}</code>
            </div>
            <QrCode value={linkTo(`#/card/${code}`)} label={`QR code that signs ${name} in`} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Cards(hosted: Hosted): JSX.Element {
  const { room, token } = hosted;
  const [search, setSearch] = useState("");
  const members = useLive({ read: () => membersOf(hosted, search, MOST_ROSTER_NAMES) }, [search]);
  const action = useAction();
  const players = members.value?.players.slice(0, MOST_ROSTER_NAMES) ?? [];
  const cards = players.flatMap(({ name, code }) => (code ? { name, code } : []));
  const names = players.filter(({ code }) => !code).map(({ name }) => name);
  const makeCards = (): Promise<void> =>
    call("POST /api/rooms/{id}/roster", { id: room.id, token, body: { names } }).then(members.refresh);
  return (
    <>
      <p>A card signs its player in on any device, week after week. Replace a lost one under People.</p>
      {!takesClassList(room) && (
        <p class="notice">
          In the main hall, people choose their own names and need no cards. To print cards for a class,{" "}
          <a href="#/desk">make a room</a>.
        </p>
      )}
      <Search onSearch={setSearch} />
      <Alert>{action.error}</Alert>
      <Loaded from={members}>
        {({ total }) => (
          <>
            {!players.length && <NoMembers room={room} search={search} />}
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
