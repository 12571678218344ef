// The one check of who may see or touch a room. Every route that does not declare `openTo`, and every follow, passes it.

import type { Route } from "../../shared/api/routes/route.ts";
import { screenKeyOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { gameOf, seatOf } from "../../shared/matches/match.ts";
import { roomScreenKeyOf } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { findContest, requireContest } from "../contests/store.ts";
import { findHostKey, findKey, findScreenKey, readHostKey, readKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import type { Admission, Reader, Target } from "../http/request.ts";
import { dependsOnReader, isHostInstead } from "../http/request.ts";
import { findMatch, matchNotFound } from "../matches/store.ts";
import { authenticate, holdsKey } from "../players/auth.ts";
import { findPlayer } from "../players/store.ts";
import { authenticateHost, isHostOf, refuseOtherHost } from "../rooms/auth.ts";
import { requireRoom } from "../rooms/store.ts";
import type { Store } from "../store/store.ts";
import { refuseIfHidden } from "./hidden-boards.ts";

type Found = Omit<Admission, "reader">;

function refuseOnlooker(admission: Admission): Admission {
  const { match, reader } = admission;
  if (!match?.private || reader.kind === "host" || (reader.kind === "member" && seatOf(match, reader.id) >= 0))
    return admission;
  throw new Refusal("not_seated", "This match is private. Only its player and the host can see it.");
}

async function findTarget(store: Store, target: Target): Promise<Found> {
  if ("room" in target) return { room: await requireRoom(store, target.room) };
  if ("match" in target) {
    const match = await findMatch(store, target.match);
    if (!match) throw matchNotFound();
    return { match, room: await requireRoom(store, roomOf(match)) };
  }
  const contest = await requireContest(store, target.contest);
  return { contest, room: await requireRoom(store, contest.room) };
}

/** A contest's key reads that contest. The room's key reads any of them, and the room itself where that is allowed. */
async function isScreenKeyFor(
  store: Store,
  key: string,
  target: Target,
  found: Found,
  takesRoomScreenKey: boolean,
): Promise<boolean> {
  const isRoomsKey = key === roomScreenKeyOf(found.room);
  if (isRoomsKey && takesRoomScreenKey) return true;
  const contestId = "match" in target ? found.match?.contest : target.contest;
  const contest = found.contest ?? (await findContest(store, contestId ?? ""));
  return contest?.room === found.room.id && (isRoomsKey || screenKeyOf(contest, found.room) === key);
}

/** Who the key shows its holder to be in this room, if anyone. */
async function identify(
  { store, games }: Services,
  authorization: string,
  target: Target,
  found: Found,
  takesRoomScreenKey: boolean,
): Promise<Reader | undefined> {
  const { room, match } = found;
  const hostKey = findHostKey(authorization);
  if (hostKey && (await isHostOf(store, hostKey, room))) return { kind: "host", id: hostKey.roomId };
  const screenKey = findScreenKey(authorization);
  if (screenKey && (await isScreenKeyFor(store, screenKey, target, found, takesRoomScreenKey)))
    return { kind: "screen", id: room.id };
  // In a public room a member sees what anyone does, so their key is worth a read only if something here is theirs alone.
  const key = (dependsOnReader(found) || (match && gameOf(games, match)?.seatView)) && findKey(authorization);
  if (!key) return;
  const player = await findPlayer(store, key.playerId);
  if (holdsKey(player, key) && roomOf(player) === room.id) return { kind: "member", id: player.id };
}

/** `route` is left out for a follow. The room's big screen may follow the room's topics, whose notices hold no names. */
export async function admitReader(
  services: Services,
  target: Target,
  authorization = "",
  route?: Route,
): Promise<Admission> {
  const takesRoomScreenKey = route ? !!route.takesRoomScreenKey : "room" in target;
  const found = await findTarget(services.store, target);
  const reader = await identify(services, authorization, target, found, takesRoomScreenKey);
  if (!reader && found.room.rules.membersOnly)
    throw new Refusal(
      "members_only",
      "This room is private. Only its members, its host and its big screen can see it.",
    );
  const admission = refuseOnlooker({ ...found, reader: reader ?? { kind: "anyone", id: found.room.id } });
  await refuseIfHidden(services.store, admission, target);
  return admission;
}

async function admitPlayer(services: Services, target: Target, authorization?: string): Promise<Admission> {
  const player = await authenticate(services, readKey(authorization));
  const found = await findTarget(services.store, target);
  const { id, rules } = found.room;
  if (roomOf(player) === id) return { ...found, reader: { kind: "member", id: player.id } };
  if (!rules.membersOnly) return { ...found, reader: { kind: "anyone", id } };
  throw new Refusal("wrong_room", `This is in another room, where ${player.name} does not play.`);
}

async function admitHost(store: Store, route: Route, target: Target, authorization?: string): Promise<Admission> {
  const keysRoom = await authenticateHost(store, readHostKey(authorization));
  if (route.needsHostKey === "owner" && keysRoom.id !== MAIN_ROOM)
    throw new Refusal("not_host", "Only the hall's owner can do that.");
  const found = await findTarget(store, target);
  refuseOtherHost(keysRoom, found.room.id);
  return { ...found, reader: { kind: "host", id: keysRoom.id } };
}

/** Lets the caller of a route in, or throws the refusal. */
export function admit(services: Services, route: Route, target: Target, authorization?: string): Promise<Admission> {
  if (route.needsHostKey || isHostInstead(route, authorization))
    return admitHost(services.store, route, target, authorization);
  if (route.needsKey) return admitPlayer(services, target, authorization).then(refuseOnlooker);
  return admitReader(services, target, authorization, route);
}
