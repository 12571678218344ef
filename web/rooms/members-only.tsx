import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { current, refreshProfiles } from "../accounts.ts";
import { hall } from "../hall.ts";
import { room } from "../room.ts";
import { returnHereAfterSignIn, signInLink } from "../router.ts";
import { Heading } from "../ui/heading.tsx";
import { Name } from "../ui/name.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { CodeForm } from "./code-form.tsx";
import { OtherRooms } from "./room-list.tsx";

/** Stands in for what only a room's members may see, until someone gets in. */
export default function MembersOnly({ wholeScreen }: { wholeScreen?: boolean }): JSX.Element {
  const player = current.value;
  // Only a private main hall can have no join code.
  const nameIsEnough = !player && room.value.rules.membersOnly && !hall.value.needsJoinCode;
  useEffect(() => {
    returnHereAfterSignIn();
    // It may be their own room, and their key that no longer works.
    refreshProfiles();
  }, []);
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
      {nameIsEnough && <NameForm />}
      <OtherRooms />
    </div>
  );
}
