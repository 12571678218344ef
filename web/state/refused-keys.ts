import { signal } from "@preact/signals";
import { roomOf } from "../../shared/rooms/terms.ts";
import { call, refusedKey } from "../client/api.ts";
import { stored } from "../client/storage.ts";
import { refreshProfiles } from "./accounts.ts";
import { loadHall } from "./hall.ts";
import { type Account, addAccount, keyring, lessonAccounts, removeAccount } from "./keyring.ts";
import { roomId } from "./room.ts";

// A key that the hall refuses is signed out at once, with its name. But the hall may only have been started on
// another folder, or be waiting for its backup. So the key itself is set aside, and tried at each visit for a while.

const SET_ASIDE_MS = 30 * 24 * 3_600_000;

type SetAside = Omit<Account, "name"> & { until: number };

const setAside = stored<SetAside[]>("refused-keys", []);

/** A player of this room has been signed out by the hall, and nobody has signed in since. */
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
  // The key may have gone with its room.
  loadHall(roomOf(account));
}

async function tryAgain({ until, ...key }: SetAside): Promise<void> {
  if (until > Date.now()) addAccount({ ...key, name: (await call("GET /api/me", { token: key.token })).name });
  setAside.value = setAside.value.filter(({ token }) => token !== key.token);
}

export function followRefusedKeys(): void {
  refusedKey.subscribe(signOutRefused);
  // Other rooms' keys are checked too, so that a deleted room leaves no name here.
  refreshProfiles(keyring.value.filter((each) => roomOf(each) !== roomId.value));
  Promise.allSettled(setAside.value.map(tryAgain));
}
