import type { JSX } from "preact";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { counted } from "../../../shared/engine/words.ts";
import { opensOnlyHere } from "../../client/address.ts";
import { QrCode } from "../../common/qr-code.tsx";
import { linkTo } from "../../state/links.ts";
import { Name } from "../../ui/name.tsx";
import { OnlyHere } from "../../ui/only-here.tsx";
import "./card-sheet.css";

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
                {howToOpen} go to <span translate={false}>{host}</span>, choose "Enter a code" and type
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
