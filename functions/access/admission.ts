import type { Route } from "../../shared/api/routes/index.ts";
import { type Contest, screenKeyOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import type { Hall } from "../hall.ts";
import { findHostKey, findKey, findScreenKey, readHostKey, readKey } from "../keys.ts";
import { contestNotFound, matchNotFound, roomWithId } from "../rooms.ts";
import { checkHosts, hosts, roomOfKey } from "./hosts.ts";
import { authenticate, holdsKey } from "./players.ts";

// The one check of who may see or touch a room. Every route that does not declare `openTo`, and every follow, passes it.

type Needs = Pick<Hall, "store">;

/** What a request or a follow is about. A request about a room may narrow that to one of its contests. */
export type Target = { match: string } | { contest: string } | { room: string; contest?: string };

/** The target as it is stored. */
interface Found {
  room: Room;
  match?: Match;
  contest?: Contest;
}

/** In what capacity the caller was let in. A host's `id` is that of their key's room, and a screen's that of its room. */
export interface Reader {
  kind: "anyone" | "member" | "host" | "screen";
  id: string;
}

export type Admission = Found & { reader: Reader };

async function find(hall: Needs, target: Target): Promise<Found> {
  if ("room" in target) return { room: await roomWithId(hall, target.room) };
  if ("match" in target) {
    const match = isId(target.match) ? await hall.store.match(target.match) : undefined;
    if (!match) throw matchNotFound();
    return { match, room: await roomWithId(hall, roomOf(match)) };
  }
  const contest = await hall.store.contests.get(target.contest);
  if (!contest) throw contestNotFound();
  return { contest, room: await roomWithId(hall, contest.room) };
}

async function opensScreen({ store }: Needs, key: string, target: Target, found: Found): Promise<boolean> {
  const contestId = "match" in target ? found.match?.contest : target.contest;
  const contest = found.contest ?? (await store.contests.get(contestId ?? ""));
  return contest?.room === found.room.id && screenKeyOf(contest, found.room) === key;
}

/** Who the key shows its holder to be in this room, if anyone. */
async function identify(hall: Needs, authorization: string, target: Target, found: Found): Promise<Reader | undefined> {
  const { room } = found;
  const hostKey = findHostKey(authorization);
  if (hostKey && (await hosts(hall, hostKey, room))) return { kind: "host", id: hostKey.roomId };
  const screenKey = findScreenKey(authorization);
  if (screenKey && (await opensScreen(hall, screenKey, target, found))) return { kind: "screen", id: room.id };
  // In a public room a member sees what anyone does, so their key is not worth a read.
  const key = room.rules.membersOnly && findKey(authorization);
  if (!key) return;
  const player = await hall.store.player(key.playerId);
  if (holdsKey(player, key) && roomOf(player) === room.id) return { kind: "member", id: player.id };
}

export async function admitReader(hall: Needs, target: Target, authorization = ""): Promise<Admission> {
  const found = await find(hall, target);
  const reader = await identify(hall, authorization, target, found);
  if (reader) return { ...found, reader };
  if (!found.room.rules.membersOnly) return { ...found, reader: { kind: "anyone", id: found.room.id } };
  throw new Refusal("members_only", "This room is private. Only its members, its host and its big screen can see it.");
}

async function admitPlayer(hall: Needs, target: Target, authorization?: string): Promise<Admission> {
  const player = await authenticate(hall, readKey(authorization));
  const found = await find(hall, target);
  const { id, rules } = found.room;
  if (roomOf(player) === id) return { ...found, reader: { kind: "member", id: player.id } };
  if (!rules.membersOnly) return { ...found, reader: { kind: "anyone", id } };
  throw new Refusal("wrong_room", `This is in another room, where ${player.name} does not play.`);
}

async function admitHost(hall: Needs, route: Route, target: Target, authorization?: string): Promise<Admission> {
  const keysRoom = await roomOfKey(hall, readHostKey(authorization));
  if (route.needsHostKey === "owner" && keysRoom.id !== MAIN_ROOM)
    throw new Refusal("not_host", "Only the hall's owner can do that.");
  const found = await find(hall, target);
  checkHosts(keysRoom, found.room.id);
  return { ...found, reader: { kind: "host", id: keysRoom.id } };
}

/** Lets the caller of a route in, or throws the refusal. */
export function admit(hall: Needs, route: Route, target: Target, authorization?: string): Promise<Admission> {
  if (route.needsHostKey) return admitHost(hall, route, target, authorization);
  return (route.needsKey ? admitPlayer : admitReader)(hall, target, authorization);
}
