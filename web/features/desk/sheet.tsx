import type { JSX } from "preact";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { counted } from "../../../shared/engine/words.ts";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/hall.ts";
import { Name } from "../../ui/name.tsx";
import { OnlyHereWarning } from "./getting-in.tsx";
import "./sheet.css";

export interface Card {
  name: string;
  code: string;
}

/** Sign-in cards. While they are on the screen, they are all that the page prints. */
export function Sheet({ room, cards }: { room: RoomReply; cards: readonly Card[] }): JSX.Element {
  const { host } = new URL(linkTo(""));
  return (
    <>
      <OnlyHereWarning />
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
              <bdi class="desk-card-room">{room.title}</bdi>
              <Name class="desk-card-name">{name}</Name>
              <span>
                Scan, or go to <span translate={false}>{host}</span> and enter
              </span>
              <code translate={false}>{code}</code>
            </div>
            <Qr value={linkTo(`#/card/${code}`)} label={`QR code that signs ${name} in`} />
          </li>
        ))}
      </ul>
    </>
  );
}
