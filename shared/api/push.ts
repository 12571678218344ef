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

/** A room's lists, and its own title, door, code, rules and pause. Their followers are only told to read again. */
export const ROOM_TOPICS = ["lobby", "board", "contests", "room"] as const;
export type RoomTopic = (typeof ROOM_TOPICS)[number];

export type Follow =
  | { follow: "match"; id: string; after?: number; key?: string }
  | { follow: "me"; key: string }
  | { follow: "contest"; id: string; key?: string }
  | { follow: RoomTopic; room?: string; key?: string };

/** A message that may go to many sockets. */
export type Broadcast =
  | { match: PublicMatchReply }
  | { me: MeReply }
  | { changed: RoomTopic | "contest" | "match" | "me"; room?: string; id?: string; stamp: number }
  | { pong: true }
  | { problem: Problem; about?: Record<string, unknown> };

export type PushedMessage = Broadcast | { match: MatchReply };
