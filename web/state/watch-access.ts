import { useEffect } from "preact/hooks";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { followTopic } from "../client/live-load.ts";
import { readAsMember } from "../client/reading.ts";
import { accountAt, current } from "./accounts.ts";

/**
 * For a screen that shows a room's names and would not read them again. When the room is deleted or shut to this
 * reader, its list of contests sends a hint, and reading that list then raises `accessChanges`.
 */
export function useAccessWatch(room: string): void {
  // A member's page follows that list on every screen.
  const isNeeded = room !== MAIN_ROOM && !accountAt({ room }, current.value?.name);
  useEffect(() => (isNeeded ? watchAccess(room) : undefined), [room, isNeeded]);
}

export function watchAccess(room: string): () => void {
  async function read(): Promise<void> {
    await readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: 1 } }).catch(() => {});
  }
  read();
  return followTopic({ follow: "contests", room }, read);
}
