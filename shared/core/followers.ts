import * as z from "zod/mini";
import { Refusal } from "./refusal.ts";
import { count } from "./stored-fields.ts";

export const MOST_FOLLOWERS = 50;

/** The sockets that follow a match or a player. Stored in the same item, so that pushing a change needs no extra read. */
export const audienceSchema = z.strictObject({
  /** Counts follows and unfollows. They must not raise `version`, or a player's next move would be stale. */
  changes: count,
  /** When each socket closes at the latest, by its id. */
  sockets: z.record(z.string(), count),
  /** In a match with hidden hands: the id of the player whose key a socket follows it with. */
  players: z.optional(z.record(z.string(), z.string())),
});

export type Audience = z.infer<typeof audienceSchema>;

export interface Followed {
  version: number;
  audience?: Audience;
}

/** The number that a write is conditional on. It goes up when either the item or its audience changes. */
export function revisionOf({ version, audience }: Followed): number {
  return version + (audience?.changes ?? 0);
}

export function followersOf({ audience }: Followed, now: number): string[] {
  if (!audience) return [];
  return Object.keys(audience.sockets).filter((socketId) => (audience.sockets[socketId] as number) > now);
}

function withSockets<Thing extends Followed>(
  thing: Thing,
  sockets: [string, number][],
  playerOfSocket = thing.audience?.players,
): Thing {
  const players = sockets.flatMap(([id]) => (playerOfSocket?.[id] ? [[id, playerOfSocket[id]]] : []));
  const audience = {
    changes: (thing.audience?.changes ?? 0) + 1,
    sockets: Object.fromEntries(sockets),
    ...(players.length > 0 && { players: Object.fromEntries(players) }),
  };
  return { ...thing, audience };
}

function othersThan({ audience }: Followed, socketId: string, now: number): [string, number][] {
  return Object.entries(audience?.sockets ?? {}).filter(([id, until]) => id !== socketId && until > now);
}

/** A socket follows a thing once, as the player of its latest follow, if any. */
export function addFollower<Thing extends Followed>(
  thing: Thing,
  socketId: string,
  until: number,
  now: number,
  playerId = "",
): Thing {
  const { players } = thing.audience ?? {};
  if (followersOf(thing, now).includes(socketId) && (players?.[socketId] ?? "") === playerId) return thing;
  const others = othersThan(thing, socketId, now);
  if (others.length >= MOST_FOLLOWERS) {
    throw new Refusal("too_many", `${MOST_FOLLOWERS} sockets follow this already. Read it by HTTP instead.`);
  }
  return withSockets(thing, [...others, [socketId, until]], { ...players, [socketId]: playerId });
}

export function removeFollower<Thing extends Followed>(thing: Thing, socketId: string, now: number): Thing {
  return followersOf(thing, now).includes(socketId) ? withSockets(thing, othersThan(thing, socketId, now)) : thing;
}

export function withoutFollowers({ audience }: Followed): Audience | undefined {
  return audience && { changes: audience.changes, sockets: {} };
}
