import { randomUUID } from "node:crypto";
import { NOTICE_EVERY_MS, type PushedMessage } from "../../shared/api/push.ts";
import { type MatchReply, showMatch } from "../../shared/api/replies/matches.ts";
import { showMe } from "../../shared/api/replies/players.ts";
import { followersOf } from "../../shared/core/followers.ts";
import { type Match, reportOf, reportWithoutEvents } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { allOf } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { describeFailure } from "../log.ts";
import { Conflict } from "../store/retry.ts";
import type { PlayerUpdate, Update } from "../store/store.ts";
import { forgetSocket } from "./following.ts";
import { hintOf, type Topic, topicNameOf } from "./topics.ts";

/** API Gateway carries 128 KB in a message. */
const MOST_PUSHED_BYTES = 120_000;
const MOST_TOPICS_REMEMBERED = 1000;

/** With the `reply` that its change was answered by, a match is told without a replay. */
export type MatchUpdate = Update<Match> & { reply?: MatchReply };

function textOf(message: PushedMessage): string {
  const text = JSON.stringify(message);
  if (!("match" in message) || Buffer.byteLength(text) <= MOST_PUSHED_BYTES) return text;
  // The follower sees a gap, and reads the match.
  return JSON.stringify({ match: { ...message.match, events: [], beats: [] } });
}

export async function post(hall: Hall, socketIds: readonly string[], message: PushedMessage): Promise<void> {
  const text = textOf(message);
  await allOf(
    socketIds.map(async (socketId) => {
      if ((await hall.sockets?.post(socketId, text)) === false) await forgetSocket(hall, socketId);
    }),
  );
}

export function logFailedPush(hall: Hall, error: unknown): void {
  hall.log({ level: "INFO", message: "push failed", ...describeFailure(error) });
}

async function tellMatch(hall: Hall, { before, after, reply }: MatchUpdate): Promise<void> {
  const followers = followersOf(after, hall.now());
  if (!followers.length) return;
  const game = hall.games.find(after.game, after.rules);
  const match = reply ?? showMatch(game, game ? reportOf(game, after, before?.play?.seq) : reportWithoutEvents(after));
  await post(hall, followers, { match });
}

async function tellPlayer(hall: Hall, { after }: PlayerUpdate): Promise<void> {
  const followers = followersOf(after, hall.now());
  if (followers.length) await post(hall, followers, { me: showMe(after) });
}

/** At most one hint a second, however many functions change the topic. */
async function hint(hall: Hall, changed: Topic): Promise<void> {
  const topic = topicNameOf(changed);
  const now = hall.now();
  const isRecent = (time?: number | null): time is number => typeof time === "number" && now - time < NOTICE_EVERY_MS;
  if (isRecent(hall.topicsSeenAt.get(topic))) return;

  const record = await hall.store.push.topic(topic, now);
  if (hall.topicsSeenAt.size > MOST_TOPICS_REMEMBERED) hall.topicsSeenAt.clear();
  // Whoever begins to follow gets a hint of their own, which covers the second in which this function does not look.
  hall.topicsSeenAt.set(topic, isRecent(record.hintedAt) ? record.hintedAt : now);
  if (!record.followers.length || isRecent(record.hintedAt)) return;
  try {
    await hall.store.push.claimHint(topic, record, now, randomUUID());
  } catch (error) {
    if (error instanceof Conflict) return;
    throw error;
  }
  await post(hall, record.followers, hintOf(changed, now));
}

const isListed = (match: Match | null): boolean => match?.status === "waiting" && match.public;

function topicsChangedBy(players: readonly PlayerUpdate[], matches: readonly MatchUpdate[]): Topic[] {
  const topics: Topic[] = [];
  const moved = players.find(({ before, row }) => !before || row);
  if (moved) topics.push({ follow: "board", room: moved.after.room });
  const scored = players.find(({ entrant, row }) => entrant && row)?.entrant?.after;
  if (scored) topics.push({ follow: "contest", id: scored.contestId });
  const listed = matches.find(({ before, after }) => isListed(before) || isListed(after));
  if (listed) topics.push({ follow: "lobby", room: listed.after.room });
  return topics;
}

function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.finally(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** A push that fails or is slow never fails the change that it tells of. */
async function push(hall: Hall, begin: () => Promise<void>[]): Promise<void> {
  if (!hall.sockets) return;
  const pushing = allOf(begin()).catch((error) => logFailedPush(hall, error));
  if (hall.sockets.patienceMs) await waitAtMost(hall.sockets.patienceMs, pushing);
}

export function announceTo(hall: Hall, socketIds: readonly string[], message: PushedMessage): Promise<void> {
  return push(hall, () => [post(hall, socketIds, message)]);
}

export function announceChange(hall: Hall, ...topics: Topic[]): Promise<void> {
  return push(hall, () => topics.map((topic) => hint(hall, topic)));
}

/** Saves all or nothing, and then tells whoever follows. With `room`, only if that is still as it was read. */
export async function saveAndAnnounce(
  hall: Hall,
  players: readonly PlayerUpdate[],
  matches: readonly MatchUpdate[] = [],
  room?: Room,
): Promise<void> {
  await hall.store.saveIn(room, players, ...matches);
  await push(hall, () => [
    ...matches.map((update) => tellMatch(hall, update)),
    ...players.map((update) => tellPlayer(hall, update)),
    ...topicsChangedBy(players, matches).map((topic) => hint(hall, topic)),
  ]);
}
