import { batch, computed } from "@preact/signals";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { type Area, erase, IN_TAB, ON_DEVICE, stored } from "../client/storage.ts";

// The players' keys that this browser holds, and what it forgets when one goes.

const MOST_MARKS = 2000;

/** A player whose key this browser holds. */
export interface Account {
  name: string;
  token: string;
  /** How its player can sign in again, if that is known. */
  savedAs?: "key" | "card";
  /** The key has been on this device's clipboard. */
  copied?: boolean;
  /** Its player has said that this device is theirs. */
  ownDevice?: boolean;
  /** None in the main hall. */
  room?: string;
}

const lasting = stored<Account[]>("accounts", []);

/** The end of a key tells it from others, and opens nothing. */
export const markOf = (token: string): string => token.slice(-8);

// A sign-in by card has two halves. The name and key are in each tab, and go when it closes. The list of keys that
// still count is on the device, so that a tab which was asleep or closed cannot bring one back.
export const lesson = stored("lesson", { room: "", marks: [] as string[] });
export const cardsInTab = stored<Account[]>("cards", [], IN_TAB);
export const cardWasUsed = stored("card-was-used", false, IN_TAB);
/** When anyone last touched the page during the lesson. */
export const touchedAt = stored("touched-at", 0);

export const lessonAccounts = computed(() =>
  cardsInTab.value.filter(({ token }) => lesson.value.marks.includes(markOf(token))),
);
export const keyring = computed(() => [...lasting.value, ...lessonAccounts.value]);

type Named = Pick<Account, "name" | "room">;
export const isSame = (one: Named, other: Named): boolean => one.name === other.name && roomOf(one) === roomOf(other);

/** Someone's choices in a room. Each may hold names. */
const ROOM_VALUES = ["player", "secrets", "sittings", "seated", "plans"] as const;
export type RoomValue = (typeof ROOM_VALUES)[number];
export const nameInRoom = (value: RoomValue, room: string): string => (room === MAIN_ROOM ? value : `${value}.${room}`);

/** Once a card has been used in a tab, they stay in that tab, and so go when it closes. */
export const ROOM_VALUES_AREA: Area = () => (cardWasUsed.peek() ? IN_TAB() : ON_DEVICE());

/** All of them, or those that hold `name`. */
export function eraseRoomValues(room: string, { name = "", keepsSecrets = false } = {}): void {
  for (const value of ROOM_VALUES)
    if (value !== "secrets" || !keepsSecrets) erase(nameInRoom(value, room), name && JSON.stringify(name));
}

/** The ends of keys that a link alone must not bring back, since the browser's history may hold that link. */
const marks = stored<string[]>("marked-keys", []);
export const isMarked = (token: string): boolean => marks.value.includes(markOf(token));

export function markKey(token: string): void {
  if (!isMarked(token)) marks.value = [...marks.value.slice(-MOST_MARKS), markOf(token)];
}

/** Keeps the list that it was given if nothing changes, so that nothing is stored or drawn again. */
function changed(accounts: Account[], change: (account: Account) => Account | undefined): Account[] {
  const after = accounts.flatMap((each) => change(each) ?? []);
  return accounts.every((each, index) => each === after[index]) ? accounts : after;
}

/** `change` gives each account as it is to be, or nothing to drop it. */
function changeAll(change: (account: Account) => Account | undefined): void {
  batch(() => {
    lasting.value = changed(lasting.value, change);
    const dropped = lessonAccounts.value.filter((each) => !change(each)).map(({ token }) => markOf(token));
    cardsInTab.value = changed(cardsInTab.value, change);
    const { room, marks } = lesson.value;
    if (dropped.length) lesson.value = { room, marks: marks.filter((mark) => !dropped.includes(mark)) };
  });
}

export function amendAccount({ token }: Account, change: Partial<Account>): void {
  changeAll((each) => (each.token === token ? { ...each, ...change } : each));
}

/** Leaves no trace of the player's name in this browser. */
export function removeAccount(account: Account): void {
  const room = roomOf(account);
  const othersStay = keyring.value.some((each) => roomOf(each) === room && each.token !== account.token);
  eraseRoomValues(room, othersStay ? account : {});
  changeAll((each) => (each.token === account.token ? undefined : each));
}

export function endLesson(): void {
  if (lesson.value.marks.length) lesson.value = { room: "", marks: [] };
}

function addToLesson(account: Account): void {
  cardWasUsed.value = true;
  touchedAt.value = Date.now();
  cardsInTab.value = [...cardsInTab.value, account];
  lesson.value = { room: roomOf(account), marks: [...new Set([...lesson.value.marks, markOf(account.token)])] };
}

/** A card can always sign in again, so its sign-in lasts only for the lesson, unless the device is its player's own. */
export function addAccount(added: Account): void {
  const earlier = keyring.value.find((each) => isSame(each, added));
  const account = { ...(earlier?.token === added.token && earlier), ownDevice: earlier?.ownDevice, ...added };
  batch(() => {
    changeAll((each) => (isSame(each, account) ? undefined : each));
    if (added.savedAs !== "card" || account.ownDevice) lasting.value = [...lasting.value, account];
    else addToLesson(account);
  });
}
