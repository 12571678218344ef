import type { Follow, PushedMessage } from "../../shared/api/push.ts";
import { MOST_FOLLOWS, MOST_MESSAGES_A_MINUTE } from "../../shared/api/push.ts";
import { showMe } from "../../shared/api/replies/players.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import { HOUR, MINUTE } from "../../shared/core/times.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { admitReader } from "../access/admission.ts";
import { contestNotFound } from "../contests/store.ts";
import { readKey } from "../core/keys.ts";
import { describeFailure } from "../core/log.ts";
import { problemOf } from "../core/problem.ts";
import type { Services } from "../core/services.ts";
import { withinTimeLimit } from "../core/services.ts";
import { playerOf, type Target } from "../http/request.ts";
import { caughtUp, readMatch } from "../matches/actions.ts";
import { currentPlayer } from "../matches/deadlines.ts";
import { matchNotFound } from "../matches/store.ts";
import { changeNoticeOf, logFailedPush, postToOne, topicNameOf } from "../push/announce.ts";
import type { SocketRecord, Subject } from "../push/store.ts";
import { findSocket, saveSocket, setFollower } from "../push/store.ts";
import { roomNotFound } from "../rooms/store.ts";
import { followMatch, followPlayer, forgetSocket, unfollow } from "./following.ts";
import type { Message } from "./message.ts";
import { aboutOf, readMessage } from "./message.ts";

/** API Gateway closes every socket after this long. */
export const SOCKET_LIFE_MS = 2 * HOUR;

/** The part of API Gateway's WebSocket event that is used. */
export interface SocketEvent {
  requestContext: { routeKey: string; connectionId: string; requestId: string };
  body?: string;
}

export type SocketApi = (event: SocketEvent) => Promise<{ statusCode: number }>;

/** Too many messages. The socket is closed for it. */
class Flood extends Refusal {}

function subjectOf(what: Follow): Subject {
  if (what.follow === "me") return { kind: "player", id: readKey(`Bearer ${what.key}`).playerId };
  // Check the ids, so that no typed text becomes part of an item's key.
  if (what.follow === "contest" && !isId(what.id)) throw contestNotFound();
  if ("room" in what && !isRoomId(roomOf(what))) throw roomNotFound();
  if (what.follow !== "match") return { kind: "topic", id: topicNameOf(what) };
  if (!isId(what.id)) throw matchNotFound();
  return { kind: "match", id: what.id };
}

/** Changes the socket's own record, which is what `$disconnect` later undoes. */
function updateSocket(services: Services, id: string, change: (socket: SocketRecord) => object): Promise<SocketRecord> {
  return withinTimeLimit(services, async ({ store }) => {
    const before = await findSocket(store, id);
    const socket = before ?? {
      id,
      version: 0,
      until: services.now() + SOCKET_LIFE_MS,
      follows: [],
      minute: 0,
      messages: 0,
    };
    const after = { ...socket, ...change(socket), version: socket.version + 1 };
    await saveSocket(store, before, after);
    return after;
  });
}

function withMessageCounted(socket: SocketRecord, now: number): Pick<SocketRecord, "minute" | "messages"> {
  const minute = Math.floor(now / MINUTE);
  const messages = (socket.minute === minute ? socket.messages : 0) + 1;
  if (messages > MOST_MESSAGES_A_MINUTE) {
    throw new Flood("too_many", `A socket may send ${MOST_MESSAGES_A_MINUTE} messages a minute. This one is closed.`);
  }
  return { minute, messages };
}

function withFollow({ follows }: SocketRecord, subject: Subject, isFollowed: boolean): Pick<SocketRecord, "follows"> {
  const others = follows.filter(({ kind, id }) => kind !== subject.kind || id !== subject.id);
  if (isFollowed && others.length >= MOST_FOLLOWS) {
    throw new Refusal("too_many", `A socket may follow ${MOST_FOLLOWS} things. Unfollow one first.`);
  }
  return { follows: isFollowed ? [...others, subject] : others };
}

function targetOf(what: Exclude<Follow, { follow: "me" }>): Target {
  if (what.follow === "match") return { match: what.id };
  return what.follow === "contest" ? { contest: what.id } : { room: roomOf(what), isBoard: what.follow === "board" };
}

/** The write that adds a follower fails if the item has changed since it was read, so the follower misses no change. */
async function follow(services: Services, what: Follow, socket: SocketRecord): Promise<PushedMessage> {
  if (what.follow === "me") {
    const player = await currentPlayer(services, readKey(`Bearer ${what.key}`));
    await followPlayer(services, player, socket);
    return { me: showMe(player) };
  }
  const admitted = await admitReader(services, targetOf(what), `Bearer ${what.key}`);
  if (what.follow === "match") {
    const match = await caughtUp(services, admitted.match as Match, admitted.room);
    await followMatch(services, match, socket, admitted.reader);
    const shown = await readMatch(services, match, what.after ?? Infinity);
    return { match: shown.toPlayer(playerOf(admitted.reader)) };
  }
  await setFollower(services.store, topicNameOf(what), socket, true);
  return changeNoticeOf(what, services.now());
}

/** Counts a message against the socket's limit, and saves `change` in the same write. A refused message counts too. */
async function countMessage(
  services: Services,
  socketId: string,
  change: (socket: SocketRecord) => object,
): Promise<SocketRecord> {
  const count = (socket: SocketRecord): object => withMessageCounted(socket, services.now());
  try {
    return await updateSocket(services, socketId, (socket) => ({ ...count(socket), ...change(socket) }));
  } catch (error) {
    if (error instanceof Refusal) await updateSocket(services, socketId, count);
    throw error;
  }
}

async function answer(services: Services, socket: SocketRecord, message: Message): Promise<PushedMessage | undefined> {
  if (message.verb === "ping") return { pong: true };
  const subject = subjectOf(message.what);
  if (message.verb === "unfollow")
    return void (await withinTimeLimit(services, (timed) => unfollow(timed, subject, socket)));
  try {
    return await withinTimeLimit(services, (timed) => follow(timed, message.what, socket));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // End any earlier follow of this match too. Once it is off the socket's list, `dismissReader` could not find it.
    if (subject.kind === "match") await withinTimeLimit(services, (timed) => unfollow(timed, subject, socket));
    await updateSocket(services, socket.id, (latest) => withFollow(latest, subject, false));
    throw error;
  }
}

/** Only logs a failure, since a client that gets no answer asks again. */
function tryToPost(services: Services, socketId: string, message: PushedMessage): Promise<void> {
  return postToOne(services, socketId, message).catch((error) => logFailedPush(services, error));
}

async function receive(services: Services, { requestContext, body = "" }: SocketEvent): Promise<void> {
  const socketId = requestContext.connectionId;
  let message: Message | undefined;
  let reply: PushedMessage | undefined;
  try {
    const socket = await countMessage(services, socketId, (before) => {
      message = readMessage(body);
      return message.verb === "ping" ? {} : withFollow(before, subjectOf(message.what), message.verb === "follow");
    });
    reply = await answer(services, socket, readMessage(body));
  } catch (error) {
    await tryToPost(services, socketId, { problem: problemOf(error), about: message && aboutOf(message) });
    if (error instanceof Flood) await services.sockets?.close(socketId);
    if (!(error instanceof Refusal)) throw error;
  }
  if (reply) await tryToPost(services, socketId, reply);
}

/** `$connect` is only there to be throttled: nothing can be posted during it. A socket's record starts with its first message. */
export function serveSockets(services: Services): SocketApi {
  return async (event) => {
    const { routeKey, connectionId, requestId } = event.requestContext;
    try {
      if (routeKey === "$default") await receive(services, event);
      if (routeKey === "$disconnect") await forgetSocket(services, connectionId);
    } catch (error) {
      services.log({ level: "ERROR", message: `socket ${routeKey}`, requestId, ...describeFailure(error) });
    }
    return { statusCode: 200 };
  };
}
