import { dataOf, expiringItem, type ItemKey } from "./item.ts";
import type { Table } from "./port.ts";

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

export interface TopicRecord {
  followers: string[];
  hintedAt: number | null;
}

const HINT = "hint";
const HINT_KEPT_MS = 60_000;

const socketKey = (id: string): ItemKey => ({ pk: `push#socket#${id}`, sk: "push" });
const topicKey = (topic: string, part: string): ItemKey => ({ pk: `push#topic#${topic}`, sk: `push#${part}` });

/** Sockets, and the followers of topics. It all expires, since `$disconnect` may never come, and no backup holds it. */
export class PushStore {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  async socket(id: string): Promise<SocketRecord | undefined> {
    const item = await this.#table.get(socketKey(id));
    return item && dataOf(item);
  }

  saveSocket(before: SocketRecord | undefined, socket: SocketRecord): Promise<void> {
    const item = { ...expiringItem(socketKey(socket.id), socket, socket.until), version: socket.version };
    return this.#table.write([{ item, seen: before?.version ?? null }]);
  }

  /** An item for each follower, so that a class that arrives at once does not queue for one item. */
  setFollower(topic: string, { id, until }: SocketRecord, follows: boolean): Promise<void> {
    const item = expiringItem(topicKey(topic, `follower#${id}`), { id, until: follows ? until : 0 }, until);
    return this.#table.write([{ item }]);
  }

  async topic(topic: string, now: number): Promise<TopicRecord> {
    const hintKey = topicKey(topic, HINT);
    const items = await this.#table.query({ partition: hintKey.pk });
    const followers = items.filter(({ sk }) => sk !== hintKey.sk).map(dataOf<{ id: string; until: number }>);
    return {
      followers: followers.filter(({ until }) => until > now).map(({ id }) => id),
      hintedAt: items.find(({ sk }) => sk === hintKey.sk)?.version ?? null,
    };
  }

  /** Throws `Conflict` if another function has claimed the next hint. */
  claimHint(topic: string, { hintedAt }: TopicRecord, now: number, claimant: string): Promise<void> {
    const item = { ...expiringItem(topicKey(topic, HINT), claimant, now + HINT_KEPT_MS), version: now };
    return this.#table.write([{ item, seen: hintedAt }]);
  }
}
