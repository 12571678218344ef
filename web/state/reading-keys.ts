import { effect } from "@preact/signals";
import { setReadingKeys } from "../client/reading.ts";
import { place, roomOnScreen } from "../client/router.ts";
import { accounts, current } from "./accounts.ts";
import { hostKeys, isHostKeyOf } from "./host-keys.ts";
import { keyring } from "./keyring.ts";

/** Keeps `setReadingKeys` up to date with the keys that the present screen should try, the likeliest first. */
export function followReadingKeys(): void {
  effect(() => {
    const { screen, screenKey, query } = place.value;
    const screenKeys = screen === "screen" && screenKey ? [screenKey] : [];
    const named = query.get("room") ?? roomOnScreen(place.value);
    const ofHosts = hostKeys.value.filter((each) => !named || isHostKeyOf(named, each));
    // Leaves out the keys of other rooms' players, unless this is their own device, so that one class cannot read another's.
    const players = [current.value ?? [], accounts.value, keyring.value.filter(({ ownDevice }) => ownDevice)].flat();
    const ofPlayers = players.map(({ token }) => token);
    const isHostsScreen = screen === "desk" || screen === "screen";
    const usual = isHostsScreen ? [...ofHosts, ...ofPlayers] : [...ofPlayers, ...ofHosts];
    const held = [...screenKeys, ...hostKeys.value, ...keyring.value.map(({ token }) => token)];
    setReadingKeys(screenKeys.length ? screenKeys : usual, held);
  });
}
