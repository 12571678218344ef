import type { BodyOf, ReplyOf } from "../../shared/api/routes/index.ts";
import { call, codeOf, isRefusal } from "../client/api.ts";
import { saveFile } from "../client/save-file.ts";
import { stored } from "../client/storage.ts";
import { completeSignIn, newSecret } from "./accounts.ts";
import { type Account, noteUsedKey, removeAccount } from "./keyring.ts";

// Signing in and out with keys and codes. This is separate from accounts.ts to keep it out of the first load.

export type Key = Omit<Account, "name">;

/** The `requestId` sent with each code that has had no reply yet, by the code's last characters. */
const attempts = stored<Record<string, string>>("attempts", {});

/**
 * Exchanges a code for a key. A retry, even after a reload, has the same `requestId`, so that a lost reply does not use
 * up a one-time code.
 */
export async function redeem<Route extends "POST /api/sign-in" | "POST /api/host/sign-in">(
  route: Route,
  code: string,
): Promise<ReplyOf<Route>> {
  const end = code.slice(-3);
  const { [end]: requestId = newSecret(), ...others } = attempts.value;
  attempts.value = { ...others, [end]: requestId };
  try {
    const reply = await call(route, { body: { code, requestId } as BodyOf<Route> });
    attempts.value = others;
    return reply;
  } catch (error) {
    if (isRefusal(error)) attempts.value = others;
    throw error;
  }
}

export async function keyForCode(code: string): Promise<Key> {
  const { token, byCard } = await redeem("POST /api/sign-in", code);
  return byCard ? { token, savedAs: "card" } : { token };
}

export function readPastedKey(typed: string): string {
  const token = typed.trim();
  // Only printable ASCII can be sent in an HTTP header.
  if (!/^[!-~]+$/.test(token)) throw new Error("That is not a key. Paste the whole key, and nothing else.");
  return token;
}

export function saveKeyFile(title: string, token: string): void {
  saveFile(`${title}.txt`, new Blob([token], { type: "text/plain" }));
}

export async function signIn(key: Key): Promise<void> {
  const profile = await call("GET /api/me", { token: key.token }).catch((error) => {
    if (codeOf(error) !== "unauthorized") throw error;
    throw new Error("That key opens no account here. Part of it may be missing, or it may have been replaced.");
  });
  // A card's key is noted now and not at sign-out, because closing the tab signs out without running any code.
  if (key.savedAs === "card") noteUsedKey(key.token);
  completeSignIn(key, profile);
}

export function signOut(account: Account): void {
  noteUsedKey(account.token);
  removeAccount(account);
}
