import { signal } from "@preact/signals";
import type { ReplyOf, RouteKey } from "../../shared/api/routes/index.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { call, codeOf, type Parts } from "./api.ts";

// A private room is read with a member's or a host's key. A link to a match or a contest does not say which room it is
// in, so the page tries each key that it holds.

/** Errors that mean that access has ended. In a public room, a revoked big-screen link gives `unauthorized`. */
const GONE: unknown[] = ["unauthorized", "room_not_found", "match_not_found", "contest_not_found"];

/** Errors that another key may get past. */
const PRIVATE: unknown[] = ["members_only", "not_seated"];

/** The keys to try, the likeliest first. The embedded page has none. */
let keys: readonly string[] = [];
/** By the id of each room, match or contest that has been read: the key that worked, or "" if none was sent. */
const readWith = new Map<string, string>();
const refusals = new Set<string>();
let wasRefused = false;

/**
 * A counter that rises when the page loses access to something it has read, or may have gained access to something it
 * was refused.
 */
export const accessChanges = signal(0);
/** A counter that rises when a read succeeds only after another key was refused. */
export const keysFound = signal(0);

/** Sets the keys to try. `held` is every key that the page still has, whether or not this screen reads with it. */
export function setReadingKeys(likeliestFirst: readonly string[], held: readonly string[]): void {
  const lost = [...readWith].filter(([, key]) => key && !held.includes(key));
  const mayGetIn = wasRefused && likeliestFirst.some((key) => !keys.includes(key));
  keys = likeliestFirst;
  for (const [subject] of lost) readWith.delete(subject);
  if (mayGetIn) wasRefused = false;
  if (lost.length || mayGetIn) accessChanges.value = accessChanges.peek() + 1;
}

/**
 * The keys to try for a room, match or contest, with those already refused last. The main hall is tried with no key
 * first, since it is seldom private and the CDN can then answer.
 */
export function keysFor(subject: string): string[] {
  const all = subject === MAIN_ROOM || !keys.length ? ["", ...keys] : [...keys];
  const hasFailed = (key: string): number => Number(refusals.has(`${subject} ${key}`));
  return all.sort((one, other) => hasFailed(one) - hasFailed(other));
}

/** Calls a route that may be for a room's members only, trying `token` and then each key until one is accepted. */
export async function readAsMember<Key extends RouteKey>(route: Key, parts: Parts<Key>): Promise<ReplyOf<Key>> {
  const subject = parts.id ?? (parts.query as { room?: string }).room ?? MAIN_ROOM;
  const tried = new Set<string>();
  for (let token = parts.token ?? keysFor(subject)[0] ?? ""; ; ) {
    try {
      const reply = await call(route, { ...parts, token });
      readWith.set(subject, token);
      refusals.delete(`${subject} ${token}`);
      if (tried.size) keysFound.value++;
      return reply;
    } catch (error) {
      tried.add(token);
      const isPrivate = PRIVATE.includes(codeOf(error));
      const wantsOtherKey = isPrivate || codeOf(error) === "boards_hidden";
      if (wantsOtherKey) refusals.add(`${subject} ${token}`);
      const next = keysFor(subject).find((key) => !tried.has(key));
      if (wantsOtherKey && next !== undefined) {
        token = next;
        continue;
      }
      wasRefused ||= isPrivate;
      if ((isPrivate || GONE.includes(codeOf(error))) && readWith.delete(subject)) accessChanges.value++;
      throw error;
    }
  }
}
