import type { JSX } from "preact";
import { enterRoom, roomId, roomWithId } from "../state/room.ts";
import { Name } from "../ui/name.tsx";
import { needsNoNameCheck } from "./room-list.tsx";

/** Says that a match or a contest belongs to another room, and offers to go there. Empty in its own room. */
export function OtherRoomNotice({ room, what }: { room: string; what: "match" | "contest" }): JSX.Element | null {
  if (room === roomId.value) return null;
  return (
    <div class="notice stack tight">
      <p>This {what} is in another room, so from here you can only watch.</p>
      {needsNoNameCheck(room) ? (
        <button type="button" onClick={() => enterRoom(room)}>
          <span>
            Switch to <Name>{roomWithId(room).title}</Name>
          </span>
        </button>
      ) : (
        <a class="button" href={`#/join?back=${location.hash.slice(2)}`}>
          Go to that room
        </a>
      )}
    </div>
  );
}
