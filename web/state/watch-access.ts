import { useEffect } from "preact/hooks";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { followTopic } from "../client/live-load.ts";
import { readAsMember } from "../client/reading.ts";
import { accountAt, current } from "./accounts.ts";

/**
 * Clears a screen of a room's names when the room is deleted or closed to this reader. It is for screens that would not
 * otherwise read again. Either event sends a change notice for the room's contests, and the failed read of that list
 * raises `accessChanges`.
 */
export function useAccessWatch(room: string): void {
  // A member needs no watch, because their page already follows the room's contests on every screen.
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
