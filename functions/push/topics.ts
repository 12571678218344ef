import type { PushedMessage, RoomTopic } from "../../shared/api/push.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";

/** One of a room's lists, or a contest. */
export type Topic = { follow: RoomTopic; room?: string } | { follow: "contest"; id: string };

export function topicNameOf(topic: Topic): string {
  return topic.follow === "contest" ? `contest#${topic.id}` : inRoom(roomOf(topic), topic.follow);
}

export function hintOf(topic: Topic, stamp: number): PushedMessage {
  const which = topic.follow === "contest" ? { id: topic.id } : placedIn(roomOf(topic));
  return { changed: topic.follow, ...which, stamp };
}
