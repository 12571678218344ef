import { signal } from "@preact/signals";
import { DAY } from "../../shared/core/times.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { call, refusedKey } from "../client/api.ts";
import { stored } from "../client/storage.ts";
import { refreshProfiles } from "./accounts.ts";
import { loadHall } from "./hall.ts";
import { type Account, addAccount, keyring, lessonAccounts, removeAccount } from "./keyring.ts";
import { roomId } from "./room.ts";

// A player whose key the server refuses is signed out at once, and their name is erased. But the refusal may be
// temporary: the server may have been started on the wrong folder, or be awaiting a restore. So the key is set aside,
// and tried again at each visit for 30 days.

const SET_ASIDE_MS = 30 * DAY;

type SetAside = Omit<Account, "name"> & { until: number };

const setAside = stored<SetAside[]>("refused-keys", []);

/** True if the server has refused the key of a player of this room, and nobody has signed in since. */
export const playerWasRefused = signal(false);

function signOutRefused(token: string): void {
  const account = keyring.value.find((each) => each.token === token);
  if (!account) return;
  const { name: _, ...nameless } = account;
  const others = setAside.value.filter((each) => each.token !== token);
  if (!lessonAccounts.value.includes(account))
    setAside.value = [...others, { ...nameless, until: Date.now() + SET_ASIDE_MS }];
  removeAccount(account);
  if (roomOf(account) === roomId.value) playerWasRefused.value = true;
  // The key may have been refused because its room was deleted, which this finds out.
  loadHall(roomOf(account));
}

async function tryAgain({ until, ...key }: SetAside): Promise<void> {
  if (until > Date.now()) addAccount({ ...key, name: (await call("GET /api/me", { token: key.token })).name });
  setAside.value = setAside.value.filter(({ token }) => token !== key.token);
}

export function followRefusedKeys(): void {
  refusedKey.subscribe(signOutRefused);
  // Checks the keys of other rooms too, so that the names of a deleted room are erased from this browser.
  refreshProfiles(keyring.value.filter((each) => roomOf(each) !== roomId.value));
  Promise.allSettled(setAside.value.map(tryAgain));
}
