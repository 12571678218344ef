import { ROOM_TOPICS } from "../../shared/api/push.ts";
import type { BodyOf } from "../../shared/api/routes/index.ts";
import { chooseById, Refusal } from "../../shared/core/refusal.ts";
import { codeFrom, JOIN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import type { HouseRules } from "../../shared/rooms/house-rules.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { newRoom, playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { refuseIfChipsContestIsOpen } from "../contests/betting.ts";
import { contestsIn } from "../contests/store.ts";
import { makeHostKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { announceChange, logFailedPush } from "../push/announce.ts";
import { makeDeskCode } from "../rooms/codes.ts";
import { findRoom, saveRoom, storedRooms } from "../rooms/store.ts";
import { dismissReader } from "../sockets/following.ts";

/** Only the screens of this many newest contests are told of a change. Any other finds out when it next reads. */
const CONTESTS_ON_SCREENS = 25;

type RoomChange = BodyOf<"POST /api/rooms/{id}">;

function rulesAfter({ games }: Services, before: HouseRules, change: Partial<HouseRules> = {}): HouseRules {
  const chosen = change.games?.map((id) => chooseById(games.offered, id, 'A game in "rules.games"').id);
  return { ...before, ...change, ...(chosen && { games: [...new Set(chosen)] }) };
}

function changesOf(services: Services, room: Room, change: RoomChange): Partial<Room> {
  const { title, open = room.open, paused, rules, newCode, newScreenKey, letBack } = change;
  if (newCode && room.id === MAIN_ROOM) {
    throw new Refusal("invalid_request", "The main hall's join code is set where the hall is started or deployed.");
  }
  return {
    title: title ?? room.title,
    open,
    rules: rulesAfter(services, room.rules, rules),
    ...(paused && { paused }),
    // Only the end of a real pause restarts the countdowns, so that a repeat gives nobody more time.
    ...(paused === false && room.paused && { paused: undefined, resumedAt: services.now() }),
    ...(newCode && { code: codeFrom(randomHex(services, 16), JOIN_CODE_LENGTH) }),
    ...(newScreenKey && { screenResets: (room.screenResets ?? 0) + 1 }),
    ...(letBack && { barred: room.barred.filter((id) => id !== playerIdIn(room.id, letBack)) }),
  };
}

export async function changeRoom(services: Services, room: Room, change: RoomChange): Promise<Room> {
  if (room.rules.betting && change.rules?.betting === false) await refuseIfChipsContestIsOpen(services, room);
  const changed = await saveRoom(services.store, room, changesOf(services, room, change));
  if (change.rules?.membersOnly) await dismissReader(services, { kind: "anyone", id: room.id });
  if (change.newScreenKey) await dismissReader(services, { kind: "screen", id: room.id });
  // A contest's own big screen shows the join code and the pause too, and follows only its contest.
  const affectsContests =
    change.rules?.membersOnly ||
    change.newScreenKey ||
    change.newCode ||
    changed.open !== room.open ||
    changed.paused !== room.paused ||
    changed.rules.showBoards !== room.rules.showBoards ||
    changed.rules.betting !== room.rules.betting;
  await (affectsContests
    ? announceToRoom(services, room.id)
    : announceChange(services, { follow: "room", room: room.id }));
  return changed;
}

/** Makes every open screen of the room read again, and so find out whether it is still allowed to. */
export async function announceToRoom(services: Services, room: string): Promise<void> {
  const contests = await contestsIn(services.store, room, CONTESTS_ON_SCREENS);
  await announceChange(
    services,
    ...ROOM_TOPICS.map((follow) => ({ follow, room })),
    ...contests.map(({ id }) => ({ follow: "contest" as const, id })),
  );
}

/** The same `id` and `secret` again give the same room and key. */
export async function createRoom(
  services: Services,
  settings: RoomChange,
  { id, secret }: { id: string; secret: string },
): Promise<{ room: Room; hostKey: string; isNew: boolean }> {
  const { token: hostKey, hash: hostKeyHash } = makeHostKey(id, secret);
  const earlier = await findRoom(services.store, id);
  if (earlier) return { room: earlier, hostKey, isNew: false };
  const blank = newRoom(id, services.now());
  const changes = changesOf(services, blank, { ...settings, newCode: true });
  return { room: await saveRoom(services.store, blank, { ...changes, hostKeyHash }), hostKey, isNew: true };
}

export interface OwnerKey {
  key: string;
  /** For a link that opens the desk once. */
  deskCode: string;
}

async function dismissEarlierHost(services: Services, id: string): Promise<void> {
  for (const kind of ["host", "screen"] as const) await dismissReader(services, { kind, id });
  await announceToRoom(services, id);
}

/** The earlier key stops at once, and so do the big screen's links, which its holder knew. */
export async function replaceHostKey(services: Services, room: Room): Promise<string> {
  const { token, hash: hostKeyHash } = makeHostKey(room.id, randomHex(services, 32));
  await saveRoom(services.store, room, { ...changesOf(services, room, { newScreenKey: true }), hostKeyHash });
  // An error from here on is only logged: the old key has stopped, and the caller must get the new one.
  await dismissEarlierHost(services, room.id).catch((error) => logFailedPush(services, error));
  return token;
}

/** Also stops every room's big-screen links, since the holder of the earlier key knew them. */
export async function replaceOwnerKey(services: Services, mainHall: Room): Promise<OwnerKey> {
  for (const room of await storedRooms(services.store))
    if (room.id !== MAIN_ROOM && !room.deleting) await changeRoom(services, room, { newScreenKey: true });
  const key = await replaceHostKey(services, mainHall);
  return { key, deskCode: (await makeDeskCode(services, key)).code };
}
