import { computed, signal } from "@preact/signals";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { place } from "../client/router.ts";
import { stored } from "../client/storage.ts";
import { room, roomId } from "./room.ts";

/** The hosts' keys that this browser holds. */
export const hostKeys = stored<string[]>("host-keys", []);

/** The main hall's host is the owner, whose key opens every room. */
export const isHostKeyOf = (room: string, key: string): boolean =>
  [MAIN_ROOM, room].some((id) => key.startsWith(`host-${id}.`));

export const hostsRoom = computed(() => hostKeys.value.some((key) => isHostKeyOf(roomId.value, key)));
/** Whether this browser may read the present room's boards. A room that an earlier page stored lacks the rule. */
export const showsBoards = computed(() => room.value.rules.showBoards !== false || hostsRoom.value);

/** The code or key from the desk link that was just opened. The desk clears it once it has tried to sign in. */
export const openedLink = signal("");

// This runs in the first load, so that a desk link's code is taken out of the address before anything is fetched.
place.subscribe((here) => {
  if (here.screen !== "desk" || !here.id) return;
  history.replaceState(null, "", "#/desk");
  openedLink.value = here.id;
  place.value = { ...here, id: "" };
});
