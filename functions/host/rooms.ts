import { ROOM_TOPICS } from "../../shared/api/push.ts";
import { parse, Refusal } from "../../shared/core/refusal.ts";
import { word } from "../../shared/engine/input.ts";
import { codeFrom, JOIN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import type { HouseRules } from "../../shared/rooms/house-rules.ts";
import { newRoom, playerIdIn, type Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { makeDeskCode } from "../access/one-time-codes.ts";
import { type Hall, randomHex } from "../hall.ts";
import { makeHostKey } from "../keys.ts";
import { announceChange, logFailedPush } from "../push/announce.ts";
import { dismissReader } from "../push/dismiss.ts";

/** A screen that shows an older contest than so many is not told, and finds out when it next reads. */
const CONTESTS_ON_SCREENS = 25;

export interface RoomChange {
  title?: string;
  open?: boolean;
  rules?: Partial<HouseRules>;
  newCode?: boolean;
  newScreenKey?: boolean;
  /** A removed name, which may then register again. */
  letBack?: string;
}

function rulesAfter({ games }: Hall, before: HouseRules, change: Partial<HouseRules> = {}): HouseRules {
  const offered = word(games.offered.map(({ id }) => id));
  const chosen = change.games?.map((id) => parse(offered, id, "invalid_request", 'A game in "rules.games"'));
  return { ...before, ...change, ...(chosen && { games: [...new Set(chosen)] }) };
}

function changesOf(hall: Hall, room: Room, change: RoomChange): Partial<Room> {
  const { title, open = room.open, rules, newCode, newScreenKey, letBack } = change;
  if (newCode && room.id === MAIN_ROOM) {
    throw new Refusal("invalid_request", "The main hall's join code is set where the hall is started or deployed.");
  }
  return {
    title: title ?? room.title,
    open,
    rules: rulesAfter(hall, room.rules, rules),
    ...(newCode && { code: codeFrom(randomHex(hall, 16), JOIN_CODE_LENGTH) }),
    ...(newScreenKey && { screenResets: (room.screenResets ?? 0) + 1 }),
    ...(letBack && { barred: room.barred.filter((id) => id !== playerIdIn(room.id, letBack)) }),
  };
}

export async function changeRoom(hall: Hall, room: Room, change: RoomChange): Promise<Room> {
  const changed = await hall.store.rooms.change(room, changesOf(hall, room, change));
  if (change.rules?.membersOnly) await dismissReader(hall, { kind: "anyone", id: room.id });
  if (change.newScreenKey) await dismissReader(hall, { kind: "screen", id: room.id });
  if (change.rules?.membersOnly || change.newScreenKey) await announceToRoom(hall, room.id);
  return changed;
}

/** Has every open screen of the room read again, and so find out whether it still may. */
export async function announceToRoom(hall: Hall, room: string): Promise<void> {
  const contests = await hall.store.contests.inRoom(room, CONTESTS_ON_SCREENS);
  await announceChange(
    hall,
    ...ROOM_TOPICS.map((follow) => ({ follow, room })),
    ...contests.map(({ id }) => ({ follow: "contest" as const, id })),
  );
}

/** The same `id` and `secret` again give the same room and key. */
export async function createRoom(
  hall: Hall,
  settings: RoomChange,
  { id, secret }: { id: string; secret: string },
): Promise<{ room: Room; hostKey: string; isNew: boolean }> {
  const { token: hostKey, hash: hostKeyHash } = makeHostKey(id, secret);
  const earlier = await hall.store.rooms.get(id);
  if (earlier) return { room: earlier, hostKey, isNew: false };
  const blank = newRoom(id, hall.now());
  const changes = changesOf(hall, blank, { ...settings, newCode: true });
  return { room: await hall.store.rooms.change(blank, { ...changes, hostKeyHash }), hostKey, isNew: true };
}

export interface OwnerKey {
  key: string;
  /** For a link that opens the desk once. */
  deskCode: string;
}

async function dismissEarlierHost(hall: Hall, id: string): Promise<void> {
  for (const kind of ["host", "screen"] as const) await dismissReader(hall, { kind, id });
  await announceToRoom(hall, id);
}

/** The earlier key stops at once, and so do the big screen's links, which its holder knew. */
export async function replaceHostKey(hall: Hall, room: Room): Promise<string> {
  const { token, hash: hostKeyHash } = makeHostKey(room.id, randomHex(hall, 32));
  await hall.store.rooms.change(room, { ...changesOf(hall, room, { newScreenKey: true }), hostKeyHash });
  // The new key is not known to anyone until this returns, so nothing may fail it now.
  await dismissEarlierHost(hall, room.id).catch((error) => logFailedPush(hall, error));
  return token;
}

/** The earlier owner knew every room's big-screen links too. */
export async function replaceOwnerKey(hall: Hall, mainHall: Room): Promise<OwnerKey> {
  for (const room of await hall.store.rooms.all())
    if (room.id !== MAIN_ROOM && !room.deleting) await changeRoom(hall, room, { newScreenKey: true });
  const key = await replaceHostKey(hall, mainHall);
  return { key, deskCode: (await makeDeskCode(hall, key)).code };
}
