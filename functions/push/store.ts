// The items of sockets, and of the followers of topics. They all expire, since `$disconnect` may never come.

import { randomUUID } from "node:crypto";
import type { ItemKey } from "../store/item.ts";
import { dataOf, expiringItem } from "../store/item.ts";
import { Conflict } from "../store/retry.ts";
import type { Store } from "../store/store.ts";
import { readData } from "../store/store.ts";

/** What a socket follows: a match or a player by id, or a topic by name. */
export interface Subject {
  kind: "match" | "player" | "topic";
  id: string;
}

export interface SocketRecord {
  id: string;
  version: number;
  /** When the gateway closes it at the latest. */
  until: number;
  follows: Subject[];
  /** The minute in which `messages` were counted. */
  minute: number;
  messages: number;
}

interface TopicRecord {
  followers: string[];
  /** When its followers were last sent a change notice. */
  noticedAt: number | null;
}

const NOTICE_KEPT_MS = 60_000;

const socketKey = (id: string): ItemKey => ({ pk: `push#socket#${id}`, sk: "push" });
const topicKey = (topic: string, part: string): ItemKey => ({ pk: `push#topic#${topic}`, sk: `push#${part}` });
const noticeKey = (topic: string): ItemKey => topicKey(topic, "hint");

export const findSocket = (store: Store, id: string): Promise<SocketRecord | undefined> =>
  readData(store, socketKey(id));

export function saveSocket(store: Store, before: SocketRecord | undefined, socket: SocketRecord): Promise<void> {
  const item = { ...expiringItem(socketKey(socket.id), socket, socket.until), version: socket.version };
  return store.write([{ item, seen: before?.version ?? null }]);
}

/** Each follower has an item, so that a class that arrives at once does not compete for one. */
export function setFollower(store: Store, topic: string, { id, until }: SocketRecord, follows: boolean): Promise<void> {
  const item = expiringItem(topicKey(topic, `follower#${id}`), { id, until: follows ? until : 0 }, until);
  return store.write([{ item }]);
}

export async function readTopic(store: Store, topic: string, now: number): Promise<TopicRecord> {
  const notice = noticeKey(topic);
  const items = await store.query({ partition: notice.pk });
  const followers = items.filter(({ sk }) => sk !== notice.sk).map(dataOf<{ id: string; until: number }>);
  return {
    followers: followers.filter(({ until }) => until > now).map(({ id }) => id),
    noticedAt: items.find(({ sk }) => sk === notice.sk)?.version ?? null,
  };
}

/** Claims the right to send a topic's next change notice. False if another process has claimed it. */
export async function claimNotice(store: Store, topic: string, seen: number | null, now: number): Promise<boolean> {
  // The random data lets the store tell its own write from another's after a lost reply.
  const item = { ...expiringItem(noticeKey(topic), randomUUID(), now + NOTICE_KEPT_MS), version: now };
  try {
    await store.write([{ item, seen }]);
    return true;
  } catch (error) {
    if (error instanceof Conflict) return false;
    throw error;
  }
}
