import type { Problem } from "./replies/fields.ts";
import type { MatchReply, PublicMatchReply } from "./replies/matches.ts";
import type { MeReply } from "./replies/players.ts";

// What passes over the socket. The page imports this, so it holds no schemas.

export const SOCKET_PATH = "/ws";
export const MOST_FOLLOWS = 16;
export const MOST_MESSAGES_A_MINUTE = 120;
export const MAX_MESSAGE_BYTES = 1024;

/** A change notice says only that a list has changed. A list's followers get at most one in this time. */
export const NOTICE_EVERY_MS = 1000;
/** A follower waits this long after a notice. Changes in that second send no notice of their own, and indexes lag. */
export const READ_AFTER_NOTICE_MS = 1200;

// Any push may be lost, so the page also reads what it shows. A hidden tab does not.
/** How often the page reads something that it follows. */
export const SLOW_POLL_MS = 25_000;
/** How often it reads something whose start a screen waits for, or that it cannot follow. */
export const QUICK_POLL_MS = 4000;
/** Each wait is longer or shorter by up to this share, so that a room's pages do not read together. */
export const POLL_JITTER = 0.1;

/** A room's lists, and its own title, door, code, rules and pause. Their followers are only told to read again. */
export const ROOM_TOPICS = ["lobby", "board", "contests", "room"] as const;
export type RoomTopic = (typeof ROOM_TOPICS)[number];

type Naming<Verb extends string> =
  | (Record<Verb, "match"> & { id: string; after?: number; key?: string })
  | (Record<Verb, "me"> & { key: string })
  | (Record<Verb, "contest"> & { id: string; key?: string })
  | (Record<Verb, RoomTopic> & { room?: string; key?: string });

export type Follow = Naming<"follow">;
export type SentMessage = Follow | Naming<"unfollow"> | { ping: true };

/** A message that may go to many sockets. */
export type Broadcast =
  | { match: PublicMatchReply }
  | { me: MeReply }
  | { changed: RoomTopic | "contest" | "match" | "me"; room?: string; id?: string; stamp: number }
  | { pong: true }
  | { problem: Problem; about?: Record<string, unknown> };

export type PushedMessage = Broadcast | { match: MatchReply };
