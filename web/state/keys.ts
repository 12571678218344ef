import type { BodyOf, ReplyOf } from "../../shared/api/routes/index.ts";
import { type ApiError, call, codeOf } from "../client/api.ts";
import { saveFile, stored } from "../client/storage.ts";
import { keep, newSecret } from "./accounts.ts";
import { type Account, markKey, removeAccount } from "./keyring.ts";

// Apart from accounts.ts, because the first load needs none of this.

export type Key = Omit<Account, "name">;

/** By the end of each code that has had no answer yet, the `requestId` that it was sent with. */
const attempts = stored<Record<string, string>>("attempts", {});

/** A code that works once is not lost with a reply, even if the page is loaded again. */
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
    if ((error as ApiError).refused) attempts.value = others;
    throw error;
  }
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
  saveFile(`${title}.txt`, new Blob([token], { type: "text/plain" }));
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
