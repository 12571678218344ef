import { useLayoutEffect } from "preact/hooks";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { readAsMember } from "../client/reading.ts";
import { useLive } from "../client/use-live.ts";
import { accountAt, current } from "./accounts.ts";
import { roomId, watchesWithoutBetting } from "./room.ts";

/**
 * Lets a screen that never reads again notice that its room was deleted or closed to this reader. It reads the room's
 * list of contests, whose refusal then raises `accessChanges`, and that clears the screen. The list also brings the
 * room's rules, which this tab lacks if it is in another room, as a host's usually is.
 */
export function useAccessWatch(room: string): void {
  // A member needs no watch, because their page already reads the room's contests on every screen.
  const isNeeded = room !== MAIN_ROOM && !accountAt({ room }, current.value?.name);
  const { value } = useLive(
    {
      read: async () =>
        isNeeded ? readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: 1 } }) : null,
      topics: isNeeded ? [{ follow: "room", room }] : [],
      once: !isNeeded,
    },
    [room, isNeeded],
  );
  const hidesChips = isNeeded && room !== roomId.value && !value?.room.rules.betting;
  useLayoutEffect(() => {
    watchesWithoutBetting.value = hidesChips;
    return () => {
      watchesWithoutBetting.value = false;
    };
  }, [hidesChips]);
}
