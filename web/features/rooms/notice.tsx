import type { JSX } from "preact";
import { accounts } from "../../state/accounts.ts";
import { roomIsGone } from "../../state/hall.ts";
import { keyring } from "../../state/keyring.ts";
import { room } from "../../state/room.ts";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";

/** A line that names the present room with a link to switch, or says that the room has been deleted. */
export default function RoomNotice({ screen }: { screen: string }): JSX.Element | null {
  if (screen === "desk" || screen === "card") return null;
  if (roomIsGone.value) {
    return (
      <p class="notice">
        This room has been deleted, with its players and results.{" "}
        {screen !== "join" && <a href="#/join">Go to another room</a>}
      </p>
    );
  }
  const knowsOtherRooms = keyring.value.length > accounts.value.length;
  if (screen !== "players" && !(screen === "" && knowsOtherRooms)) return null;
  return (
    <p class="muted">
      <Sentence>{`You are in ${isolated(room.value.title)}.`}</Sentence> <a href="#/join">Switch room</a>
    </p>
  );
}
