import { type Follow, MOST_FOLLOWS, MOST_MESSAGES_A_MINUTE, type PushedMessage } from "../../shared/api/push.ts";
import { showMe } from "../../shared/api/replies/players.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import { HOUR, MINUTE } from "../../shared/core/times.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { admitReader, type Target } from "../access/admission.ts";
import { type Hall, withinDeadline } from "../hall.ts";
import { problemOf } from "../http/problem.ts";
import { readKey } from "../keys.ts";
import { currentPlayer } from "../ledger.ts";
import { describeFailure } from "../log.ts";
import { caughtUp, readMatch } from "../match-actions.ts";
import { contestNotFound, matchNotFound, roomNotFound } from "../rooms.ts";
import type { SocketRecord, Subject } from "../store/push-store.ts";
import { logFailedPush, post } from "./announce.ts";
import { followMatch, followPlayer, forgetSocket, unfollow } from "./following.ts";
import { aboutOf, type Message, readMessage } from "./message.ts";
import { hintOf, topicNameOf } from "./topics.ts";

/** API Gateway's limit. */
export const SOCKET_LIFE_MS = 2 * HOUR;

/** The part of API Gateway's WebSocket event that is used. */
export interface SocketEvent {
  requestContext: { routeKey: string; connectionId: string; requestId: string };
  body?: string;
}

export type SocketApi = (event: SocketEvent) => Promise<{ statusCode: number }>;

class Flood extends Refusal {}

function subjectOf(what: Follow): Subject {
  if (what.follow === "me") return { kind: "player", id: readKey(`Bearer ${what.key}`).playerId };
  // What was typed must not become a key.
  if (what.follow === "contest" && !isId(what.id)) throw contestNotFound();
  if ("room" in what && !isRoomId(roomOf(what))) throw roomNotFound();
  if (what.follow !== "match") return { kind: "topic", id: topicNameOf(what) };
  if (!isId(what.id)) throw matchNotFound();
  return { kind: "match", id: what.id };
}

/** Changes the socket's own record, which is what `$disconnect` later undoes. */
function updateSocket(hall: Hall, id: string, change: (socket: SocketRecord) => object): Promise<SocketRecord> {
  return withinDeadline(hall, async ({ store }) => {
    const before = await store.push.socket(id);
    const socket = before ?? {
      id,
      version: 0,
      until: hall.now() + SOCKET_LIFE_MS,
      follows: [],
      minute: 0,
      messages: 0,
    };
    const after = { ...socket, ...change(socket), version: socket.version + 1 };
    await store.push.saveSocket(before, after);
    return after;
  });
}

function counted(socket: SocketRecord, now: number): Pick<SocketRecord, "minute" | "messages"> {
  const minute = Math.floor(now / MINUTE);
  const messages = (socket.minute === minute ? socket.messages : 0) + 1;
  if (messages > MOST_MESSAGES_A_MINUTE) {
    throw new Flood("too_many", `A socket may send ${MOST_MESSAGES_A_MINUTE} messages a minute. This one is closed.`);
  }
  return { minute, messages };
}

function listed({ follows }: SocketRecord, subject: Subject, isFollowed: boolean): Pick<SocketRecord, "follows"> {
  const others = follows.filter(({ kind, id }) => kind !== subject.kind || id !== subject.id);
  if (isFollowed && others.length >= MOST_FOLLOWS) {
    throw new Refusal("too_many", `A socket may follow ${MOST_FOLLOWS} things. Unfollow one first.`);
  }
  return { follows: isFollowed ? [...others, subject] : others };
}

function targetOf(what: Exclude<Follow, { follow: "me" }>): Target {
  if (what.follow === "match") return { match: what.id };
  return what.follow === "contest" ? { contest: what.id } : { room: roomOf(what) };
}

/** The write that adds a follower holds only if what it read still stands, so no change falls between the two. */
async function follow(hall: Hall, what: Follow, socket: SocketRecord): Promise<PushedMessage> {
  if (what.follow === "me") {
    const player = await currentPlayer(hall, readKey(`Bearer ${what.key}`));
    await followPlayer(hall, player, socket);
    return { me: showMe(player) };
  }
  const admitted = await admitReader(hall, targetOf(what), `Bearer ${what.key}`);
  if (what.follow === "match") {
    const match = await caughtUp(hall, admitted.match as Match);
    await followMatch(hall, match, socket, admitted.reader);
    return { match: await readMatch(hall, match, what.after ?? Infinity) };
  }
  await hall.store.push.setFollower(topicNameOf(what), socket, true);
  return hintOf(what, hall.now());
}

/** Counts a message, in the same write as `note`'s change. One that is refused counts too. */
async function admit(hall: Hall, socketId: string, note: (socket: SocketRecord) => object): Promise<SocketRecord> {
  const count = (socket: SocketRecord): object => counted(socket, hall.now());
  try {
    return await updateSocket(hall, socketId, (socket) => ({ ...count(socket), ...note(socket) }));
  } catch (error) {
    if (error instanceof Refusal) await updateSocket(hall, socketId, count);
    throw error;
  }
}

async function answer(hall: Hall, socket: SocketRecord, message: Message): Promise<PushedMessage | undefined> {
  if (message.verb === "ping") return { pong: true };
  const subject = subjectOf(message.what);
  if (message.verb === "unfollow")
    return void (await withinDeadline(hall, (timed) => unfollow(timed, subject, socket)));
  try {
    return await withinDeadline(hall, (timed) => follow(timed, message.what, socket));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An earlier follow of the same thing ends too, since only what the socket lists can be dismissed.
    if (subject.kind === "match") await withinDeadline(hall, (timed) => unfollow(timed, subject, socket));
    await updateSocket(hall, socket.id, (latest) => listed(latest, subject, false));
    throw error;
  }
}

/** A client that gets no answer asks again. What it asked for has been done, so it is told of no failure. */
function postOrLose(hall: Hall, socketId: string, message: PushedMessage): Promise<void> {
  return post(hall, [socketId], message).catch((error) => logFailedPush(hall, error));
}

async function receive(hall: Hall, { requestContext, body = "" }: SocketEvent): Promise<void> {
  const socketId = requestContext.connectionId;
  let message: Message | undefined;
  let reply: PushedMessage | undefined;
  try {
    const socket = await admit(hall, socketId, (before) => {
      message = readMessage(body);
      return message.verb === "ping" ? {} : listed(before, subjectOf(message.what), message.verb === "follow");
    });
    reply = await answer(hall, socket, readMessage(body));
  } catch (error) {
    await postOrLose(hall, socketId, { problem: problemOf(error), about: message && aboutOf(message) });
    if (error instanceof Flood) await hall.sockets?.close(socketId);
    if (!(error instanceof Refusal)) throw error;
  }
  if (reply) await postOrLose(hall, socketId, reply);
}

/** Nothing can be posted to a socket that is still connecting, so there is no `$connect`: it begins with a message. */
export function serveSockets(hall: Hall, beforeMessage?: (hall: Hall) => Promise<void>): SocketApi {
  return async (event) => {
    const { routeKey, connectionId, requestId } = event.requestContext;
    try {
      await beforeMessage?.(hall);
      await (routeKey === "$disconnect" ? forgetSocket(hall, connectionId) : receive(hall, event));
    } catch (error) {
      hall.log({ level: "ERROR", message: `socket ${routeKey}`, requestId, ...describeFailure(error) });
    }
    return { statusCode: 200 };
  };
}
