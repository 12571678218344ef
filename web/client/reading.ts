import { signal } from "@preact/signals";
import type { ReplyOf, RouteKey } from "../../shared/api/routes/index.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { call, codeOf, type Parts } from "./api.ts";

// A private room is read with a key. A link does not say whose room it leads to, so the page tries the keys that it has.

/** In a public room, a stopped big-screen link is `unauthorized`. */
const GONE: unknown[] = ["unauthorized", "room_not_found", "match_not_found", "contest_not_found"];

/** Likeliest first. An embed has none. */
let keys: readonly string[] = [];
/** For each room, match or contest that has been read: the key that did it, or "" if none was sent. */
const readWith = new Map<string, string>();
const refusals = new Set<string>();
let wasTurnedAway = false;

/** Goes up when a screen may no longer show what it has read, or may now read what it was refused. */
export const accessChanges = signal(0);
/** Goes up when the key that opened something was not the first one tried. */
export const keysFound = signal(0);

/** `held` is every key that the page still has, whether or not this screen reads with it. */
export function setReadingKeys(likeliestFirst: readonly string[], held: readonly string[]): void {
  const lost = [...readWith].filter(([, key]) => key && !held.includes(key));
  const mayGetIn = wasTurnedAway && likeliestFirst.some((key) => !keys.includes(key));
  keys = likeliestFirst;
  for (const [subject] of lost) readWith.delete(subject);
  if (mayGetIn) wasTurnedAway = false;
  if (lost.length || mayGetIn) accessChanges.value = accessChanges.peek() + 1;
}

/** The main hall is tried with no key first, since it is seldom private and the CDN can then answer. */
export function keysFor(subject: string): string[] {
  const all = subject === MAIN_ROOM || !keys.length ? ["", ...keys] : [...keys];
  const hasFailed = (key: string): number => Number(refusals.has(`${subject} ${key}`));
  return all.sort((one, other) => hasFailed(one) - hasFailed(other));
}

/** `call`, for what only a room's members may see. */
export async function readAsMember<Key extends RouteKey>(route: Key, parts: Parts<Key>): Promise<ReplyOf<Key>> {
  const subject = parts.id ?? (parts.query as { room?: string }).room ?? MAIN_ROOM;
  const tried = new Set<string>();
  for (let token = keysFor(subject)[0] ?? ""; ; ) {
    try {
      const reply = await call(route, { ...parts, token });
      readWith.set(subject, token);
      refusals.delete(`${subject} ${token}`);
      if (tried.size) keysFound.value++;
      return reply;
    } catch (error) {
      tried.add(token);
      const isPrivate = codeOf(error) === "members_only";
      if (isPrivate) refusals.add(`${subject} ${token}`);
      const next = keysFor(subject).find((key) => !tried.has(key));
      if (isPrivate && next !== undefined) {
        token = next;
        continue;
      }
      wasTurnedAway ||= isPrivate;
      if ((isPrivate || GONE.includes(codeOf(error))) && readWith.delete(subject)) accessChanges.value++;
      throw error;
    }
  }
}
