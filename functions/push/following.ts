import { addFollower, type Followed, removeFollower } from "../../shared/core/followers.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Reader } from "../access/admission.ts";
import type { Hall } from "../hall.ts";
import type { SocketRecord, Subject } from "../store/push-store.ts";
import { retryConflicts } from "../store/retry.ts";

// Who follows what. These writes change no `version`, and are told to nobody.

function joined<Thing extends Followed>(hall: Hall, thing: Thing, { id, until }: SocketRecord): Thing {
  return addFollower(thing, id, until, hall.now());
}

async function saveMatchAudience(hall: Hall, before: Match, after: Match): Promise<void> {
  if (after === before) return;
  await hall.store.save([], { before, after });
  // Where one process serves both sockets and moves, the next move would otherwise fail its write and start again.
  if (hall.remembered.get(after.id)?.version === after.version) hall.remembered.set(after.id, after);
}

async function savePlayerAudience(hall: Hall, before: Player, after: Player): Promise<void> {
  if (after !== before) await hall.store.save([{ before, after }]);
}

/** Lists the sockets that follow matches by one reader's right, so that they can be found when the right ends. */
export const socketListOf = ({ kind, id }: Reader): string => `reader#${kind}#${id}`;

export async function followMatch(hall: Hall, match: Match, socket: SocketRecord, reader: Reader): Promise<void> {
  const followed = joined(hall, match, socket);
  if (followed !== match) await hall.store.push.setFollower(socketListOf(reader), socket, true);
  await saveMatchAudience(hall, match, followed);
}

export function followPlayer(hall: Hall, player: Player, socket: SocketRecord): Promise<void> {
  return savePlayerAudience(hall, player, joined(hall, player, socket));
}

export async function unfollow(hall: Hall, { kind, id }: Subject, socket: SocketRecord): Promise<void> {
  if (kind === "topic") return hall.store.push.setFollower(id, socket, false);
  if (kind === "match") {
    const match = await hall.store.match(id);
    if (match) await saveMatchAudience(hall, match, removeFollower(match, socket.id, hall.now()));
    return;
  }
  const player = await hall.store.player(id);
  if (player) await savePlayerAudience(hall, player, removeFollower(player, socket.id, hall.now()));
}

/** A socket that has closed stops following everything. */
export async function forgetSocket(hall: Hall, socketId: string): Promise<void> {
  const socket = await hall.store.push.socket(socketId);
  if (!socket) return;
  await Promise.all(socket.follows.map((subject) => retryConflicts(() => unfollow(hall, subject, socket))));
}
