import { type Signal, signal } from "@preact/signals";
import { type Follow, type PushedMessage, SOCKET_PATH } from "../../shared/api/push.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { connected } from "./api.ts";
import { keysFor, keysFound } from "./reading.ts";
import { onWake, wake } from "./wake.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
const ANSWER_WITHIN_MS = 8000;
/** API Gateway closes a socket after ten idle minutes, and bills each message. */
const HEARTBEAT_MS = 240_000;
/**
 * An unfollow waits this long, because the next screen may follow the same topic, and the server might handle an
 * unfollow and a follow in the wrong order.
 */
const LINGER_MS = 2000;

type Timer = ReturnType<typeof setTimeout> | undefined;

interface Follower {
  /** The topic to follow. Called again on each reconnection, so that it can name the last event already received. */
  what(): Follow;
  /** Receives every message, and returns whether it was for this follower. Messages may be lost, late or repeated. */
  hear(message: PushedMessage): boolean;
}

export interface Following {
  /** True once the server has answered on the present socket. While it is false, the caller should poll. */
  isAnswered: Signal<boolean>;
  stop(): void;
}

const followers = new Map<Follower, Signal<boolean>>();
let socket: WebSocket | undefined;
let failures = 0;
let retryTimer: Timer;
let answerTimer: Timer;
let heartbeatTimer: Timer;
let refollowTimer: Timer;

const nextPause = (): number => Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures++) * (1 + Math.random() / 2);

function expectAnswer(): void {
  answerTimer ??= setTimeout(drop, ANSWER_WITHIN_MS);
}

function answered(): void {
  clearTimeout(answerTimer);
  answerTimer = undefined;
}

/** A message is dropped while there is no socket. */
function send(message: object): void {
  if (socket?.readyState !== 1) return;
  socket.send(JSON.stringify(message));
  if (!("unfollow" in message)) expectAnswer();
}

/** Tests the socket, which is replaced if it does not answer. */
export const ping = (): void => send({ ping: true });

/** Sends a follow message, with the key that is likeliest to give access if the room is private. */
function sendFollow(follower: Follower): void {
  const what = follower.what();
  const [key] = keysFor("id" in what ? what.id : roomOf(what as { room?: string }));
  send(key ? { key, ...what } : what);
}

function refollow(): void {
  refollowTimer = undefined;
  for (const [follower, isAnswered] of followers) if (!isAnswered.peek()) sendFollow(follower);
}

keysFound.subscribe(refollow);

/** When one of a socket's keys stops working, the server drops all its matches. This follows them again. */
function refollowMatches(): void {
  for (const [follower, isAnswered] of followers) if (follower.what().follow === "match") isAnswered.value = false;
  refollow();
}

function receive({ data }: MessageEvent<string>): void {
  const message: PushedMessage = JSON.parse(data);
  answered();
  // A `message` field is an error from API Gateway itself. It does not say which request failed, so all are sent again.
  const isTransient = "message" in message || ("problem" in message && message.problem.status >= 500);
  if (isTransient && !refollowTimer) refollowTimer = setTimeout(refollow, nextPause());
  if (!isTransient && !("problem" in message)) failures = 0;
  if ("problem" in message && message.about?.follow === "match" && !message.about.id) refollowMatches();
  clearTimeout(heartbeatTimer);
  heartbeatTimer = setTimeout(ping, HEARTBEAT_MS);
  for (const [follower, isAnswered] of [...followers]) if (follower.hear(message)) isAnswered.value = true;
}

/** Abandons the socket and schedules a reconnection. It does not wait for the close, which can take minutes. */
function drop(): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
  answered();
  clearTimeout(heartbeatTimer);
  retryTimer = setTimeout(connect, nextPause());
  for (const isAnswered of followers.values()) isAnswered.value = false;
}

function connect(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  if (socket || !followers.size) return;
  try {
    socket = new WebSocket(location.origin.replace("http", "ws") + SOCKET_PATH);
  } catch {
    // The browser forbids sockets, so followers go on polling.
    return;
  }
  expectAnswer();
  socket.onmessage = receive;
  socket.onclose = drop;
  socket.onopen = () => {
    answered();
    if (!connected.peek()) wake();
    for (const follower of followers.keys()) sendFollow(follower);
  };
}

onWake(() => (socket ? ping() : connect()));

/** The same text for all who follow one thing, with any key, whether or not they name the main hall. */
function subjectOf(follower: Follower): string {
  const { room, ...what }: Follow & { room?: string } = follower.what();
  return JSON.stringify({ ...what, ...placedIn(roomOf({ room })), after: undefined, key: undefined });
}

function unfollow(gone: Follower): void {
  if ([...followers.keys()].some((other) => subjectOf(other) === subjectOf(gone))) return;
  const { follow: kind, ...subject } = JSON.parse(subjectOf(gone));
  send({ unfollow: kind, ...subject });
}

/** Follows something on the page's one socket, which reconnects by itself. */
export function follow(follower: Follower): Following {
  const isAnswered = signal(false);
  followers.set(follower, isAnswered);
  if (socket) sendFollow(follower);
  else if (!retryTimer) connect();
  const stop = (): void => {
    followers.delete(follower);
    setTimeout(() => unfollow(follower), LINGER_MS);
  };
  return { isAnswered, stop };
}
