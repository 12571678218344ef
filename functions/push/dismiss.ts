import { followersOf } from "../../shared/core/followers.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Reader } from "../access/admission.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { problemOf } from "../http/problem.ts";
import { keyRefused } from "../keys.ts";
import { announceTo } from "./announce.ts";
import { socketListOf, unfollow } from "./following.ts";

// A follow is checked when it begins. When the right to it ends, it is ended from here.

const SOCKETS_AT_ONCE = 16;

/** Only matches need this: the followers of a list are told no names, and must pass the check to read it. */
export async function dismissReader(hall: Hall, reader: Reader): Promise<void> {
  const { store } = hall;
  const list = socketListOf(reader);
  const { followers } = await store.push.topic(list, hall.now());
  await inBatches(followers, SOCKETS_AT_ONCE, async (socketId) => {
    const socket = await store.push.socket(socketId);
    if (!socket) return;
    for (const subject of socket.follows.filter(({ kind }) => kind === "match"))
      await store.retrying(() => unfollow(hall, subject, socket));
    await store.push.setFollower(list, socket, false);
  });
  const ended = new Refusal(
    "members_only",
    "This socket's matches are no longer followed. Follow them with a key that works.",
  );
  await announceTo(hall, followers, { problem: problemOf(ended), about: { follow: "match" } });
}

/** Tells the devices of a player, as they were before their key was replaced, that they are signed out. */
export async function dismissPlayer(hall: Hall, player: Player): Promise<void> {
  await announceTo(hall, followersOf(player, hall.now()), {
    problem: problemOf(keyRefused()),
    about: { follow: "me" },
  });
  await dismissReader(hall, { kind: "member", id: player.id });
}
