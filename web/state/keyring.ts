import { batch, computed } from "@preact/signals";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { type Area, erase, IN_TAB, ON_DEVICE, stored } from "../client/storage.ts";

// The players' keys that this browser holds, and the erasing of a player's data when their key is removed.

const MOST_USED_KEYS = 2000;

/** A player whose key this browser holds. */
export interface Account {
  name: string;
  token: string;
  /** How the player can sign in again, if that is known. */
  savedAs?: "key" | "card";
  /** The key has been on this device's clipboard. */
  copied?: boolean;
  /** The player has said that this device is theirs and not shared. */
  ownDevice?: boolean;
  /** How many matches the player had played when they last put off saving the key. */
  putOffAt?: number;
  /** The room's id. Undefined for the main hall. */
  room?: string;
}

const lastingAccounts = stored<Account[]>("accounts", []);

/** The last characters of a key: enough to identify it, but useless for signing in. */
export const keySuffix = (token: string): string => token.slice(-8);

// A "lesson" is the time for which sign-ins by card last on a shared device. Their names and keys are in each tab's
// storage (`cardsInTab`), and go when it closes. The suffixes of the keys that are still valid are in the device's
// storage (`lesson.marks`), so that a sleeping or restored tab cannot revive a sign-in that has ended.
export const lesson = stored("lesson", { room: "", marks: [] as string[] });
export const cardsInTab = stored<Account[]>("cards", [], IN_TAB);
export const cardWasUsed = stored("card-was-used", false, IN_TAB);
/** When anyone last touched the page during the lesson. */
export const touchedAt = stored("touched-at", 0);

export const lessonAccounts = computed(() =>
  cardsInTab.value.filter(({ token }) => lesson.value.marks.includes(keySuffix(token))),
);
export const keyring = computed(() => [...lastingAccounts.value, ...lessonAccounts.value]);

/** A key begins with its player's id. */
export const idInKey = (token: string): string => token.slice(0, 32);
const isSamePlayer = (one: Account, other: Account): boolean => idInKey(one.token) === idInKey(other.token);

/** The stored values that are kept separately for each room. Each may contain players' names. */
const ROOM_VALUES = ["player", "secrets", "sittings", "seated", "plans"] as const;
export type RoomValue = (typeof ROOM_VALUES)[number];
export const nameInRoom = (value: RoomValue, room: string): string => (room === MAIN_ROOM ? value : `${value}.${room}`);

/**
 * Where a room's values are stored. Once a card has been used in a tab, they are kept in the tab, and go when it
 * closes.
 */
export const ROOM_VALUES_AREA: Area = () => (cardWasUsed.peek() ? IN_TAB() : ON_DEVICE());

/** Erases a room's stored values: all of them, or only those that contain `name`. */
export function eraseRoomValues(room: string, { name = "", keepsSecrets = false } = {}): void {
  for (const value of ROOM_VALUES)
    if (value !== "secrets" || !keepsSecrets) erase(nameInRoom(value, room), name && JSON.stringify(name));
}

/**
 * The suffixes of keys that were signed out here, or signed in by card. A link alone must not sign these in again,
 * because the next person could open it from the browser's history.
 */
const usedKeys = stored<string[]>("marked-keys", []);
export const wasUsedHere = (token: string): boolean => usedKeys.value.includes(keySuffix(token));

export function noteUsedKey(token: string): void {
  if (!wasUsedHere(token)) usedKeys.value = [...usedKeys.value.slice(-MOST_USED_KEYS), keySuffix(token)];
}

/** Maps the accounts, but returns the same array if none changed, so that nothing is stored or rendered again. */
function changed(accounts: Account[], change: (account: Account) => Account | undefined): Account[] {
  const after = accounts.flatMap((each) => change(each) ?? []);
  return accounts.every((each, index) => each === after[index]) ? accounts : after;
}

/** Applies `change` to every account, lasting or not. It returns the new account, or undefined to remove it. */
function changeAll(change: (account: Account) => Account | undefined): void {
  batch(() => {
    lastingAccounts.value = changed(lastingAccounts.value, change);
    const dropped = lessonAccounts.value.filter((each) => !change(each)).map(({ token }) => keySuffix(token));
    cardsInTab.value = changed(cardsInTab.value, change);
    const { room, marks } = lesson.value;
    if (dropped.length) lesson.value = { room, marks: marks.filter((mark) => !dropped.includes(mark)) };
  });
}

export function amendAccount({ token }: Account, change: Partial<Account>): void {
  changeAll((each) => (each.token === token ? { ...each, ...change } : each));
}

/** Removes the account, and every stored value that contains the player's name. */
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
  lesson.value = { room: roomOf(account), marks: [...new Set([...lesson.value.marks, keySuffix(account.token)])] };
}

/** Adds or replaces an account. A sign-in by card lasts only for the lesson, unless the device is the player's own. */
export function addAccount(added: Account): void {
  const earlier = keyring.value.find((each) => isSamePlayer(each, added));
  const account = { ...(earlier?.token === added.token && earlier), ownDevice: earlier?.ownDevice, ...added };
  batch(() => {
    changeAll((each) => (isSamePlayer(each, account) ? undefined : each));
    if (added.savedAs !== "card" || account.ownDevice) lastingAccounts.value = [...lastingAccounts.value, account];
    else addToLesson(account);
  });
}
