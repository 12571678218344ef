import { useEffect } from "preact/hooks";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { followTopic } from "../client/live-load.ts";
import { readAsMember } from "../client/reading.ts";
import { accountAt, current } from "./accounts.ts";

/**
 * Lets a screen that never reads again notice that its room was deleted or closed to this reader. It follows the room's
 * list of contests, whose refused read then raises `accessChanges`, and that clears the screen.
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
