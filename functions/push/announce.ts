// Tells followers of changes. A push that fails or is slow never fails the change itself.

import type { Broadcast, PushedMessage, RoomTopic } from "../../shared/api/push.ts";
import { NOTICE_EVERY_MS } from "../../shared/api/push.ts";
import type { Followed } from "../../shared/core/followers.ts";
import { followersOf } from "../../shared/core/followers.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { allOf } from "../core/batches.ts";
import { describeFailure } from "../core/log.ts";
import type { Services } from "../core/services.ts";
import type { Item } from "../store/item.ts";
import { Deadline } from "../store/retry.ts";
import type { Write } from "../store/store.ts";
import { frameOf } from "./frame.ts";
import { claimNotice, readTopic } from "./store.ts";

const MOST_NOTICE_TIMES = 1000;
/** Kept back from a request's time limit, so that slow pushes do not turn a change that was made into a 503. */
const TIME_TO_REPLY_MS = 1000;

/** A list that many people change: one of a room's, or a contest's standings. Its followers get change notices. */
export type Topic = { follow: RoomTopic; room?: string } | { follow: "contest"; id: string };

export interface Messages {
  toAll: Broadcast;
  /** What a socket gets instead if it follows with this player's key. */
  toPlayer?(playerId: string): PushedMessage;
}

/** What to write for one changed thing, and whom to tell once it is written. */
export interface Change {
  writes: Write[];
  /** The messages are made only if someone follows the thing. */
  push?: { toFollowersOf: Followed; messages(): Messages };
  topics: Topic[];
}

export function topicNameOf(topic: Topic): string {
  return topic.follow === "contest" ? `contest#${topic.id}` : inRoom(roomOf(topic), topic.follow);
}

export function changeNoticeOf(topic: Topic, stamp: number): Broadcast {
  const which = topic.follow === "contest" ? { id: topic.id } : placedIn(roomOf(topic));
  return { changed: topic.follow, ...which, stamp };
}

async function postFrame(services: Services, socketId: string, frame: string): Promise<void> {
  if ((await services.sockets?.post(socketId, frame)) === false) await services.forgetSocket(services, socketId);
}

export function postToOne(services: Services, socketId: string, message: PushedMessage): Promise<void> {
  return postFrame(services, socketId, frameOf(message, services.now()));
}

async function broadcast(services: Services, socketIds: readonly string[], message: Broadcast): Promise<void> {
  const frame = frameOf(message, services.now());
  await allOf(socketIds.map((socketId) => postFrame(services, socketId, frame)));
}

export function logFailedPush({ log }: Services, error: unknown): void {
  log({ level: "INFO", message: "push failed", ...describeFailure(error) });
}

async function tellFollowers(services: Services, { push }: Change): Promise<void> {
  const followers = push ? followersOf(push.toFollowersOf, services.now()) : [];
  if (!push || !followers.length) return;
  const { toAll, toPlayer } = push.messages();
  const players = push.toFollowersOf.audience?.players ?? {};
  const toEach = followers.flatMap((socketId) => {
    const playerId = players[socketId];
    return playerId ? postToOne(services, socketId, toPlayer?.(playerId) ?? toAll) : [];
  });
  const watchers = followers.filter((socketId) => !players[socketId]);
  await allOf([...toEach, broadcast(services, watchers, toAll)]);
}

/** Sends at most one notice a second for a topic, however many processes change it. */
async function sendNotice(services: Services, topic: Topic): Promise<void> {
  const { store, noticeTimes } = services;
  const name = topicNameOf(topic);
  const now = services.now();
  const isRecent = (time?: number | null): time is number => typeof time === "number" && now - time < NOTICE_EVERY_MS;
  if (isRecent(noticeTimes.get(name))) return;

  const { followers, noticedAt } = await readTopic(store, name, now);
  if (noticeTimes.size > MOST_NOTICE_TIMES) noticeTimes.clear();
  // It is safe not to look again for a second: anyone who begins to follow in that time gets a notice of their own.
  noticeTimes.set(name, isRecent(noticedAt) ? noticedAt : now);
  if (!followers.length || isRecent(noticedAt)) return;
  if (await claimNotice(store, name, noticedAt, now)) await broadcast(services, followers, changeNoticeOf(topic, now));
}

function sendNotices(services: Services, topics: readonly Topic[]): Promise<void>[] {
  const byName = new Map(topics.map((topic) => [topicNameOf(topic), topic]));
  return [...byName.values()].map((topic) => sendNotice(services, topic));
}

/** Begins some pushes, logs any failure, and waits for them as long as the sockets and the request's time allow. */
async function runPushes(services: Services, begin: () => Promise<void>[]): Promise<void> {
  if (!services.sockets) return;
  const requestMsLeft = services.store.deadline?.msLeft ?? Infinity;
  const waitMs = Math.min(services.sockets.waitMs, requestMsLeft - TIME_TO_REPLY_MS);
  const pushing = allOf(begin()).catch((error) => logFailedPush(services, error));
  if (waitMs > 0) await new Deadline(waitMs).enforce(pushing).catch(() => {});
}

export function announceTo(services: Services, socketIds: readonly string[], message: Broadcast): Promise<void> {
  return runPushes(services, () => [broadcast(services, socketIds, message)]);
}

export function announceChange(services: Services, ...topics: Topic[]): Promise<void> {
  return runPushes(services, () => sendNotices(services, topics));
}

function announceAll(services: Services, changes: readonly Change[]): Promise<void> {
  const topics = changes.flatMap((change) => change.topics);
  return runPushes(services, () => [
    ...changes.map((change) => tellFollowers(services, change)),
    ...sendNotices(services, topics),
  ]);
}

/** Writes all of the changes or, throwing `Conflict`, none. Then it tells their followers. */
export async function commit(services: Services, changes: readonly Change[], unchanged?: Write): Promise<void> {
  const writes = changes.flatMap((change) => change.writes);
  await services.store.write(writes, unchanged);
  await announceAll(services, changes);
}

/** Like `commit`, and deletes an item, if it exists, in the same write. */
export async function commitAndDelete(services: Services, changes: readonly Change[], item: Item): Promise<void> {
  const writes = changes.flatMap((change) => change.writes);
  await services.store.move({ item }, writes);
  await announceAll(services, changes);
}
