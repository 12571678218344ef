// When the host corrects a player's name, all that this browser keeps under the old one moves to the new one.

import { batch } from "@preact/signals";
import { call } from "../client/api.ts";
import { erase } from "../client/storage.ts";
import { accounts, chosenName } from "./accounts.ts";
import { amendAccount, nameInRoom } from "./keyring.ts";
import { seated } from "./match-memory.ts";
import { changeOwnMatches } from "./own-matches.ts";
import { roomId } from "./room.ts";

/** The players' names, by their keys. They are read afresh, since another tab may know a newer one than this tab. */
async function readNames(): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  await Promise.allSettled(
    accounts.peek().map(async ({ token }) => names.set(token, (await call("GET /api/me", { token })).name)),
  );
  return names;
}

/** All of this room's players change at once, since one may have taken another's old name. */
export async function takeNewNames(): Promise<void> {
  const names = await readNames();
  const newNames = new Map<string, string>();
  function renamed<Entry extends { name: string }>(entry: Entry): Entry {
    const name = newNames.get(entry.name);
    return name ? { ...entry, name } : entry;
  }
  batch(() => {
    for (const account of accounts.peek()) {
      const name = names.get(account.token) ?? account.name;
      if (name === account.name) continue;
      newNames.set(account.name, name);
      amendAccount(account, { name });
      // The set-up forms' last choices hold bids by name. They start afresh.
      erase(nameInRoom("plans", roomId.peek()), JSON.stringify(account.name));
    }
    if (!newNames.size) return;
    chosenName.value = newNames.get(chosenName.peek()) ?? chosenName.peek();
    seated.value = seated.peek().map(renamed);
    changeOwnMatches(renamed);
  });
}
