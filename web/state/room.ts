import { computed, type Signal, signal } from "@preact/signals";
import type { RoomReply } from "../../shared/api/replies/rooms.ts";
import type { HouseRules } from "../../shared/rooms/house-rules.ts";
import { MAIN_ROOM, roomOf, usualRules } from "../../shared/rooms/terms.ts";
import { stored } from "../client/storage.ts";
import { eraseRoomValues, keyring, nameInRoom, ROOM_VALUES_AREA, type RoomValue } from "./keyring.ts";

export type Room = Omit<RoomReply, "rules"> & { rules: HouseRules };

const lastEntered = stored("room", MAIN_ROOM);
/** As last read, so that the page opens with the right title and rules. */
const known = stored<Record<string, Room>>("rooms", {});

/** Each tab has its own, so that a switch in one does not unseat a player in another. */
export const roomId = signal(lastEntered.peek());

export const roomWithId = (id: string): Room =>
  known.value[id] ?? { id, title: id === MAIN_ROOM ? "The main hall" : "Your room", open: true, rules: usualRules(id) };

/** The room that this tab is in. */
export const room = computed(() => roomWithId(roomId.value));

/** The room, for a query or a topic. The main hall goes unnamed, as in the hall's hints. */
export const roomParam = computed(() => (roomId.value === MAIN_ROOM ? undefined : roomId.value));

/** The join code that led into this room, if one did, so that nobody at this screen types it again. */
export const givenJoinCode = signal("");

export function noteRoom(read: Room): void {
  known.value = { ...known.value, [read.id]: read };
}

/** For a room that has been deleted. */
export function forgetRoom(id: string): void {
  const { [id]: _, ...others } = known.value;
  known.value = others;
  eraseRoomValues(id);
  if (lastEntered.value === id) lastEntered.value = MAIN_ROOM;
}

/** What was chosen in a room where nobody has a key any more may hold names: version 1 left it at a sign-out. */
export function eraseLeftovers(): void {
  for (const id of Object.keys(known.value)) {
    if (keyring.value.some((each) => roomOf(each) === id)) continue;
    // A registration whose reply was lost is in the room that was last entered.
    eraseRoomValues(id, { keepsSecrets: id === roomId.value });
  }
}

export function enterRoom(id: string): void {
  if (id !== roomId.value) givenJoinCode.value = "";
  lastEntered.value = id;
  roomId.value = id;
}

/** `stored`, with a value for each room. */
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
