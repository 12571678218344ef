import type { BodyOf, ReplyOf } from "../shared/api/routes.ts";
import { keep, newSecret } from "./accounts.ts";
import { call, codeOf } from "./api.ts";
import { type Account, markKey, removeAccount } from "./keyring.ts";

// Apart from accounts.ts, because the first load needs none of this.

export type Key = Omit<Account, "name">;

const attempts = new Map<string, string>();

/** Keeps a code's `requestId` until the hall has answered, so that a code which works once is not lost with a reply. */
export async function redeem<Route extends "POST /api/sign-in" | "POST /api/host/sign-in">(
  route: Route,
  code: string,
): Promise<ReplyOf<Route>> {
  const requestId = attempts.get(code) ?? newSecret();
  attempts.set(code, requestId);
  const reply = await call(route, { body: { code, requestId } as BodyOf<Route> });
  attempts.delete(code);
  return reply;
}

export async function keyForCode(code: string): Promise<Key> {
  const { token, byCard } = await redeem("POST /api/sign-in", code);
  return byCard ? { token, savedAs: "card" } : { token };
}

export function readPastedKey(typed: string): string {
  const token = typed.trim();
  // Anything else cannot be sent in a header.
  if (!/^[!-~]+$/.test(token)) throw new Error("That is not a key. Paste the whole key, and nothing else.");
  return token;
}

export function saveKeyFile(title: string, token: string): void {
  const href = URL.createObjectURL(new Blob([token], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${title}.txt` }).click();
}

export async function signIn(key: Key): Promise<void> {
  const profile = await call("GET /api/me", { token: key.token }).catch((error) => {
    if (codeOf(error) !== "unauthorized") throw error;
    throw new Error("That key opens no account here. Part of it may be missing, or it may have been replaced.");
  });
  // A closed tab ends a lesson with no chance to mark its keys.
  if (key.savedAs === "card") markKey(key.token);
  keep(key, profile);
}

export function signOut(account: Account): void {
  markKey(account.token);
  removeAccount(account);
}
