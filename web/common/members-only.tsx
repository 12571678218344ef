import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { returnHereAfterSignIn, signInLink } from "../client/router.ts";
import { current, refreshProfiles } from "../state/accounts.ts";
import { keyring, lessonAccounts } from "../state/keyring.ts";
import { enterRoom, room, roomId } from "../state/room.ts";
import { Name } from "../ui/name.tsx";
import { CodeForm } from "./code-form.tsx";
import { Heading } from "./heading.tsx";
import { NameForm } from "./name-form.tsx";
import { RoomList } from "./room-list.tsx";

/** Stands in for what only a room's members may see, until someone gets in. */
export default function MembersOnly({ wholeScreen }: { wholeScreen?: boolean }): JSX.Element {
  const player = current.value;
  // The main hall's join code goes with the name, and not in the field for codes.
  const offersName = !player && room.value.id === MAIN_ROOM && room.value.rules.membersOnly;
  useEffect(() => {
    // Someone of another room may only have been sent here in place of the last visitor, and must not pass that on.
    returnHereAfterSignIn({ inAnyTab: !player });
    // It may be their own room, and their key that no longer works.
    refreshProfiles();
  }, []);
  // A card that is scanned meanwhile signs in from another tab.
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
        Only the room's members can see this.{" "}
        {player && (
          <>
            <Name>{player.name}</Name> plays in another room.{" "}
          </>
        )}
        Scan your card, type its code or the room's join code, or <a href={signInLink()}>sign in with a key</a>.
      </p>
      <CodeForm />
      {offersName && <NameForm />}
      <RoomList ids={otherRooms} />
    </div>
  );
}
