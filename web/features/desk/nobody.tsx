import type { JSX } from "preact";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { deskLink, takesClassList } from "./hosting.ts";

export function Nobody({ room, search }: { room: RoomReply; search: string }): JSX.Element {
  if (search) return <p class="empty">No name here holds “{search}”.</p>;
  if (!takesClassList(room))
    return (
      <p class="empty">
        Nobody is in yet. Show people <a href={deskLink(room)}>how to get in</a>.
      </p>
    );
  return (
    <p class="empty">
      Nobody is in yet. Add a <a href={deskLink(room, "class-list")}>class list</a>, or show the{" "}
      <a href={deskLink(room)}>join code</a>.
    </p>
  );
}
