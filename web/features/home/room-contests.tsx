import type { JSX } from "preact";
import { useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";
import { onDemand } from "../../common/loaded.tsx";
import { roomId, roomParam } from "../../state/room.ts";

const Notices = onDemand(() => import("../contests/notices.tsx"));

/** Watches for the room's first contest. Until then, none of their code is fetched. */
export function RoomContests(): JSX.Element | null {
  const { value } = useLiveLoad(
    { follow: "contests", room: roomParam.value },
    (stamp) => readAsMember("GET /api/rooms/{id}/contests", { id: roomId.value, query: { stamp } }),
    [],
  );
  return value?.contests.length ? <Notices {...value} /> : null;
}
