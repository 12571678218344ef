// Who follows what. These writes change no `version`, and are pushed to nobody.

import { addFollower, followersOf, removeFollower } from "../../shared/core/followers.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import { inBatches } from "../core/batches.ts";
import { keyRefused } from "../core/keys.ts";
import { problemOf } from "../core/problem.ts";
import type { Services } from "../core/services.ts";
import { playerOf, type Reader } from "../http/request.ts";
import { findMatch, matchWrites } from "../matches/store.ts";
import { findPlayer, playerWrites } from "../players/store.ts";
import { announceTo } from "../push/announce.ts";
import type { SocketRecord, Subject } from "../push/store.ts";
import { findSocket, readTopic, setFollower } from "../push/store.ts";
import { retryConflicts } from "../store/retry.ts";

const SOCKETS_AT_ONCE = 16;

async function saveMatchAudience({ store, remembered }: Services, before: Match, after: Match): Promise<void> {
  if (after === before) return;
  await store.write(matchWrites(store, { before, after }));
  // Where one process serves both sockets and moves, the next move would otherwise fail its write and start again.
  if (remembered.get(after.id)?.version === after.version) remembered.set(after.id, after);
}

async function savePlayerAudience({ store }: Services, before: Player, after: Player): Promise<void> {
  if (after !== before) await store.write(playerWrites({ before, after }));
}

/** Names the list of the sockets that follow matches with one reader's key, so that `dismissReader` can find them. */
const socketListOf = ({ kind, id }: Reader): string => `reader#${kind}#${id}`;

export async function followMatch(
  services: Services,
  match: Match,
  socket: SocketRecord,
  reader: Reader,
): Promise<void> {
  const playerId = gameOf(services.games, match)?.seatView && playerOf(reader);
  const followed = addFollower(match, socket.id, socket.until, services.now(), playerId);
  if (followed !== match) await setFollower(services.store, socketListOf(reader), socket, true);
  await saveMatchAudience(services, match, followed);
}

export function followPlayer(services: Services, player: Player, socket: SocketRecord): Promise<void> {
  return savePlayerAudience(services, player, addFollower(player, socket.id, socket.until, services.now()));
}

export async function unfollow(services: Services, { kind, id }: Subject, socket: SocketRecord): Promise<void> {
  const { store, now } = services;
  if (kind === "topic") return setFollower(store, id, socket, false);
  if (kind === "match") {
    const match = await findMatch(store, id);
    if (match) await saveMatchAudience(services, match, removeFollower(match, socket.id, now()));
    return;
  }
  const player = await findPlayer(store, id);
  if (player) await savePlayerAudience(services, player, removeFollower(player, socket.id, now()));
}

export async function forgetSocket(services: Services, socketId: string): Promise<void> {
  const { store } = services;
  const socket = await findSocket(store, socketId);
  if (!socket) return;
  await Promise.all(socket.follows.map((subject) => retryConflicts(store, () => unfollow(services, subject, socket))));
}

/**
 * A follow is checked only when it begins, so this ends a reader's follows of matches when their key stops working.
 * A topic's followers can stay, since a change notice holds no names.
 */
export async function dismissReader(services: Services, reader: Reader): Promise<void> {
  const { store } = services;
  const list = socketListOf(reader);
  const { followers } = await readTopic(store, list, services.now());
  await inBatches(followers, SOCKETS_AT_ONCE, async (socketId) => {
    const socket = await findSocket(store, socketId);
    if (!socket) return;
    for (const subject of socket.follows.filter(({ kind }) => kind === "match"))
      await retryConflicts(store, () => unfollow(services, subject, socket));
    await setFollower(store, list, socket, false);
  });
  const detail = "This socket's matches are no longer followed. Follow them with a key that works.";
  const problem = problemOf(new Refusal("members_only", detail));
  await announceTo(services, followers, { problem, about: { follow: "match" } });
}

/** Tells a player's devices that they are signed out. `player` is as they were before their key was replaced. */
export async function dismissPlayer(services: Services, player: Player): Promise<void> {
  const problem = problemOf(keyRefused());
  await announceTo(services, followersOf(player, services.now()), { problem, about: { follow: "me" } });
  await dismissReader(services, { kind: "member", id: player.id });
}
