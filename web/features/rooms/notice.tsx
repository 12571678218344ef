import type { JSX } from "preact";
import { roomIsGone } from "../../state/hall.ts";
import { room } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";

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
  if (["match", "contest", "join"].includes(screen)) return null;
  return (
    <p class="muted">
      You are in <Name>{room.value.title}</Name>. <a href="#/join">Switch room</a>
    </p>
  );
}
