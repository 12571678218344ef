import type { MatchReply, MeReply, Problem } from "./replies/matches.ts";

// What passes over the socket. The page imports this, so it holds no schemas.

export const SOCKET_PATH = "/ws";
export const MOST_FOLLOWS = 16;
export const MOST_MESSAGES_A_MINUTE = 120;
export const MAX_MESSAGE_BYTES = 1024;

export const HINT_EVERY_MS = 1000;
/** Changes in the second after a hint send none of their own, and an index lags, so a follower reads after both. */
export const READ_AFTER_HINT_MS = 1200;

/** Lists that many people change at once. Their followers are only told that it is time to read again. */
export const ROOM_TOPICS = ["lobby", "board", "contests"] as const;
export type RoomTopic = (typeof ROOM_TOPICS)[number];

type Naming<Verb extends string> =
  | (Record<Verb, "match"> & { id: string; after?: number; key?: string })
  | (Record<Verb, "me"> & { key: string })
  | (Record<Verb, "contest"> & { id: string; key?: string })
  | (Record<Verb, RoomTopic> & { room?: string; key?: string });

export type Follow = Naming<"follow">;
export type SentMessage = Follow | Naming<"unfollow"> | { ping: true };

export type PushedMessage =
  | { match: MatchReply }
  | { me: MeReply }
  | { changed: RoomTopic | "contest"; room?: string; id?: string; stamp: number }
  | { pong: true }
  | { problem: Problem; about?: Record<string, unknown> };
