import { computed, type Signal, signal } from "@preact/signals";
import type { RoomReply } from "../../shared/api/replies/rooms.ts";
import type { HouseRules } from "../../shared/rooms/house-rules.ts";
import { MAIN_ROOM, roomOf, usualRules } from "../../shared/rooms/terms.ts";
import { stored } from "../client/storage.ts";
import { eraseRoomValues, keyring, nameInRoom, ROOM_VALUES_AREA, type RoomValue } from "./keyring.ts";

export type Room = Omit<RoomReply, "rules" | "paused"> & { rules: HouseRules; paused?: boolean };

const lastEntered = stored("room", MAIN_ROOM);
/** Each room as it was last read, so that the page opens with the right title and rules. */
const known = stored<Record<string, Room>>("rooms", {});

/** The id of the room that this tab is in. It is not shared, so that switching rooms does not disturb other tabs. */
export const roomId = signal(lastEntered.peek());

export function roomWithId(id: string): Room {
  const isMain = id === MAIN_ROOM;
  // A class must not glimpse chips while its rules are being read.
  const rules = { ...usualRules(id), betting: isMain };
  return known.value[id] ?? { id, title: isMain ? "The main hall" : "Your room", open: true, rules };
}

/** The room that this tab is in. */
export const room = computed(() => roomWithId(roomId.value));

/** True while the screen shows a match of another room, unless that is known to have betting. */
export const watchesWithoutBetting = signal(false);

/** Whether the room on the screen plays for chips. If it does not, the page shows none. */
export const betting = computed(() => room.value.rules.betting && !watchesWithoutBetting.value);

/**
 * The `room` parameter of a query or a followed topic. Undefined for the main hall, as in the server's change notices.
 */
export const roomParam = computed(() => (roomId.value === MAIN_ROOM ? undefined : roomId.value));

/** The join code by which this room was entered, if any, so that more players at this screen need not type it again. */
export const givenJoinCode = signal("");

export function noteRoom(read: Room): void {
  known.value = { ...known.value, [read.id]: read };
}

/** Erases what this browser stores about a room that has been deleted. */
export function forgetRoom(id: string): void {
  const { [id]: _, ...others } = known.value;
  known.value = others;
  eraseRoomValues(id);
  if (lastEntered.value === id) lastEntered.value = MAIN_ROOM;
}

/** Erases the stored values of rooms that have no key here any more. Version 1 left them, with names, at a sign-out. */
export function eraseLeftovers(): void {
  for (const id of Object.keys(known.value)) {
    if (keyring.value.some((each) => roomOf(each) === id)) continue;
    // Keeps the present room's secrets, which a registration whose reply was lost still needs.
    eraseRoomValues(id, { keepsSecrets: id === roomId.value });
  }
}

export function enterRoom(id: string): void {
  if (id !== roomId.value) givenJoinCode.value = "";
  lastEntered.value = id;
  roomId.value = id;
}

/** Like `stored`, but keeps a separate value for each room, and reads and writes that of the present one. */
export function storedByRoom<Value>(name: RoomValue, initial: Value): Pick<Signal<Value>, "value" | "peek"> {
  const each: Record<string, Signal<Value>> = {};
  const of = (id: string): Signal<Value> => {
    each[id] ??= stored(nameInRoom(name, id), initial, ROOM_VALUES_AREA);
    return each[id];
  };
  return {
    get value(): Value {
      return of(roomId.value).value;
    },
    set value(next: Value) {
      of(roomId.peek()).value = next;
    },
    peek: () => of(roomId.peek()).peek(),
  };
}
