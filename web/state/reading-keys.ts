import { effect } from "@preact/signals";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { setReadingKeys } from "../client/reading.ts";
import { place } from "../client/router.ts";
import { current } from "./accounts.ts";
import { hostKeys } from "./host-keys.ts";
import { keyring } from "./keyring.ts";

const hosts = (key: string, room: string): boolean => [MAIN_ROOM, room].some((id) => key.startsWith(`host-${id}.`));

/** Keeps `setReadingKeys` up to date with the keys that the present screen should try, the likeliest first. */
export function followReadingKeys(): void {
  effect(() => {
    const { screen, screenKey, query } = place.value;
    const screenKeys = screen === "screen" && screenKey ? [screenKey] : [];
    const room = query.get("room");
    const ofHosts = hostKeys.value.filter((each) => !room || hosts(each, room));
    // Leaves out other players' keys, unless this is their own device, so that one class cannot read another's room.
    const players = [current.value ?? [], keyring.value.filter(({ ownDevice }) => ownDevice)].flat();
    const ofPlayers = players.map(({ token }) => token);
    const isHosts = screen === "desk" || screen === "screen";
    const usual = isHosts ? [...ofHosts, ...ofPlayers] : [...ofPlayers, ...ofHosts];
    const held = [...screenKeys, ...hostKeys.value, ...keyring.value.map(({ token }) => token)];
    setReadingKeys(screenKeys.length ? screenKeys : usual, held);
  });
}
