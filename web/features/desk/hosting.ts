import { signal } from "@preact/signals";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { MAIN_ROOM } from "../../../shared/rooms/terms.ts";
import { type ApiError, call, codeOf, queryString } from "../../client/api.ts";
import { refreshProfiles } from "../../state/accounts.ts";
import { hostKeys, openedLink } from "../../state/host-keys.ts";
import { isMarked, keyring, markKey } from "../../state/keyring.ts";
import { redeem } from "../../state/keys.ts";
import { forgetRoom } from "../../state/room.ts";

/** A room and the key that hosts it. Every section of the desk is given one. */
export interface Hosted {
  room: RoomReply;
  token: string;
  /** The key is the owner's. */
  owner: boolean;
  /** It is the owner's, and the hall is a local one. */
  canBackUp?: boolean;
}

export const PAGE_SIZE = 100;

const REFUSED_KEY =
  "A host's key did not work, so this browser has forgotten it. It may have been cut short or replaced, or its room deleted.";
const USED_LINK = "Someone has signed out of the desk here, so this link alone no longer opens it.";

export const hostedRooms = signal<Hosted[]>([]);
/** Why a link or a key did not open the desk. */
export const signInTrouble = signal("");

/** Counts reads and changes, so that a slow read cannot undo what came after it. */
let latest = 0;

export const isMainHall = ({ id }: RoomReply): boolean => id === MAIN_ROOM;
export const takesClassList = (room: RoomReply): boolean => !isMainHall(room) || room.rules.membersOnly;
/** Only the main hall can have no join code. */
export const letsAnyoneJoin = ({ open, code }: RoomReply): boolean => open && !code;
export const deskLink = (room: RoomReply, section?: string): string =>
  `#/desk${queryString({ room: room.id, section })}`;

/** Plain HTTP has no `randomUUID`. */
export const newRequestId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function forget(token: string): void {
  hostKeys.value = hostKeys.value.filter((each) => each !== token);
}

async function roomsOf(token: string): Promise<Hosted[]> {
  try {
    const { rooms, ...rights } = await call("GET /api/host", { token });
    return rooms.map((room) => ({ room, token, ...rights }));
  } catch (error) {
    if (!["unauthorized", "not_host"].includes(codeOf(error) ?? "")) throw error;
    signInTrouble.value = REFUSED_KEY;
    forget(token);
    return [];
  }
}

export function addHostKey(token: string): void {
  hostKeys.value = [...new Set([...hostKeys.value, token])];
}

/** The hall's links hold a code that works once. One that holds the key itself works until a sign-out on this device. */
async function takeLink(code: string): Promise<void> {
  signInTrouble.value = "";
  try {
    if (!code.startsWith("host-")) addHostKey((await redeem("POST /api/host/sign-in", code)).hostKey);
    else if (isMarked(code) && !hostKeys.value.includes(code)) signInTrouble.value = USED_LINK;
    else addHostKey(code);
  } catch (error) {
    if (!(error as ApiError).refused) throw error;
    signInTrouble.value = (error as ApiError).message;
  }
  openedLink.value = "";
}

let taking: Promise<void> | undefined;

/** One at a time, since the desk loads again as soon as the key is there. */
export function takeOpenedLink(): Promise<void> | undefined {
  if (openedLink.value) {
    taking ??= takeLink(openedLink.value).finally(() => {
      taking = undefined;
    });
  }
  return taking;
}

/** Reads the rooms of every key that is held. A room that two keys host goes by the owner's. */
export async function loadRooms(): Promise<void> {
  const number = ++latest;
  const all = (await Promise.all(hostKeys.value.map(roomsOf))).flat();
  const ownersFirst = all.toSorted((one, other) => Number(other.owner) - Number(one.owner));
  if (number === latest) hostedRooms.value = ownersFirst.filter(isFirstOfItsRoom);
}

const isFirstOfItsRoom = ({ room }: Hosted, index: number, all: Hosted[]): boolean =>
  all.findIndex((each) => each.room.id === room.id) === index;

function amend(change: (rooms: Hosted[]) => Hosted[]): void {
  latest++;
  hostedRooms.value = change(hostedRooms.value);
}

export async function makeRoom(token: string, body: BodyOf<"POST /api/rooms">): Promise<RoomReply> {
  const { room } = await call("POST /api/rooms", { token, body });
  amend((rooms) => rooms.toSpliced(1, 0, { room, token, owner: true }).filter(isFirstOfItsRoom));
  return room;
}

export async function changeRoom({ room: { id }, token }: Hosted, body: BodyOf<"POST /api/rooms/{id}">): Promise<void> {
  const room = await call("POST /api/rooms/{id}", { id, token, body });
  amend((rooms) => rooms.map((each) => (each.room.id === id ? { ...each, room } : each)));
}

export async function deleteRoom({ room: { id }, token, owner }: Hosted): Promise<void> {
  try {
    await call("POST /api/rooms/{id}/delete", { id, token, body: {} });
  } catch (error) {
    // A host's key goes with its room, so the repeat of a deletion whose reply was lost is refused.
    const keyIsGone = codeOf(error) === "unauthorized";
    if (!keyIsGone || (await call("GET /api/hall", { query: { room: id } }).catch(codeOf)) !== "room_not_found")
      throw error;
  }
  amend((rooms) => rooms.filter(({ room }) => room.id !== id));
  if (!owner) forget(token);
  forgetRoom(id);
  refreshProfiles(keyring.value);
}

export function signOut(): void {
  amend(() => []);
  signInTrouble.value = "";
  hostKeys.value.forEach(markKey);
  hostKeys.value = [];
}
