import { computed, effect, signal } from "@preact/signals";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { setReadingKeys } from "../client/reading.ts";
import { place, roomOnScreen } from "../client/router.ts";
import { stored } from "../client/storage.ts";
import { accounts, current } from "./accounts.ts";
import { keyring } from "./keyring.ts";
import { room, roomId } from "./room.ts";

const hosts = (key: string, room: string): boolean => [MAIN_ROOM, room].some((id) => key.startsWith(`host-${id}.`));

/** Keeps `setReadingKeys` up to date with the keys that the present screen should try, the likeliest first. */
export function followReadingKeys(): void {
  effect(() => {
    const { screen, screenKey, query } = place.value;
    const screenKeys = screen === "screen" && screenKey ? [screenKey] : [];
    const named = query.get("room") ?? roomOnScreen(place.value);
    const ofHosts = hostKeys.value.filter((each) => !named || hosts(each, named));
    // Leaves out the keys of other rooms' players, unless this is their own device, so that one class cannot read another's.
    const players = [current.value ?? [], accounts.value, keyring.value.filter(({ ownDevice }) => ownDevice)].flat();
    const ofPlayers = players.map(({ token }) => token);
    const isHosts = screen === "desk" || screen === "screen";
    const usual = isHosts ? [...ofHosts, ...ofPlayers] : [...ofPlayers, ...ofHosts];
    const held = [...screenKeys, ...hostKeys.value, ...keyring.value.map(({ token }) => token)];
    setReadingKeys(screenKeys.length ? screenKeys : usual, held);
  });
}

// The hosts' keys that this browser holds. This file is in the first load, so that a desk link's code is taken out of
// the address before anything is fetched.

export const hostKeys = stored<string[]>("host-keys", []);

export const hostsRoom = computed(() => hostKeys.value.some((key) => hosts(key, roomId.value)));
/** Whether this browser may read the present room's boards. A room that an earlier page stored lacks the rule. */
export const showsBoards = computed(() => room.value.rules.showBoards !== false || hostsRoom.value);

/** The code or key from the desk link that was just opened. The desk clears it once it has tried to sign in. */
export const openedLink = signal("");

place.subscribe((here) => {
  if (here.screen !== "desk" || !here.id) return;
  history.replaceState(null, "", "#/desk");
  openedLink.value = here.id;
  place.value = { ...here, id: "" };
});
