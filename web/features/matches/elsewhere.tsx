import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { goesStraightIn } from "../../common/room-list.tsx";
import { enterRoom, roomId, roomWithId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";

interface ElsewhereProps {
  match: Pick<MatchReply, "room">;
  what?: "match" | "contest";
}

/** Says that a match or a contest is another room's, and offers the way there. */
export function Elsewhere({ match: { room }, what = "match" }: ElsewhereProps): JSX.Element | null {
  if (room === roomId.value) return null;
  return (
    <div class="notice stack tight">
      <p>This {what} is in another room, so from here you can only watch.</p>
      {goesStraightIn(room) ? (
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
