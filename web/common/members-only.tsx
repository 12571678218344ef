import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { signInLink } from "../client/router.ts";
import { returnHereAfterSignIn } from "../client/way-back.ts";
import { current, refreshProfiles } from "../state/accounts.ts";
import { keyring, lessonAccounts } from "../state/keyring.ts";
import { enterRoom, room, roomId } from "../state/room.ts";
import { Name } from "../ui/name.tsx";
import { CodeForm } from "./code-form.tsx";
import { Heading } from "./heading.tsx";
import { NameForm } from "./name-form.tsx";
import { RoomList } from "./room-list.tsx";

/** Shown in place of members-only content. It offers the ways to sign in or join. */
export default function MembersOnly({ wholeScreen }: { wholeScreen?: boolean }): JSX.Element {
  const player = current.value;
  // The main hall's join code is typed into the name form, because `CodeForm` does not accept it.
  const offersName = !player && room.value.id === MAIN_ROOM && room.value.rules.membersOnly;
  useEffect(() => {
    // If a player of another room is signed in, this address may be left from the last visitor, so new tabs do not get
    // it.
    returnHereAfterSignIn({ inAnyTab: !player });
    // The player may be a member whose key has stopped working. Reading the profile finds that out, and signs them out.
    refreshProfiles();
  }, []);
  // Scanning a card signs in from a new tab. This tab then follows into that card's room.
  const byCard = lessonAccounts.value.at(-1);
  const byCardAtFirst = useRef(byCard?.token).current;
  useEffect(() => {
    if (byCard && byCard.token !== byCardAtFirst) enterRoom(roomOf(byCard));
  }, [byCard?.token]);
  const otherRooms = [...new Set(keyring.value.map(roomOf))].filter((id) => id !== roomId.value && id !== MAIN_ROOM);
  return (
    <div class="stack narrow">
      {wholeScreen && <Heading>This room is private</Heading>}
      <p>
        Only the room's players can see this.{" "}
        {player && (
          <>
            <Name>{player.name}</Name> plays in another room.{" "}
          </>
        )}
        Scan your card, type its code or the room's join code, or <a href={signInLink()}>sign in with a key</a>.
      </p>
      <CodeForm />
      {offersName && <NameForm offersSignIn={false} />}
      <RoomList ids={otherRooms} />
    </div>
  );
}
