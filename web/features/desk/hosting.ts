import { signal } from "@preact/signals";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { MAIN_ROOM } from "../../../shared/rooms/terms.ts";
import { type ApiError, call, codeOf, isRefusal, queryString } from "../../client/api.ts";
import { refreshProfiles } from "../../state/accounts.ts";
import { hostKeys, openedLink } from "../../state/host-keys.ts";
import { keyring, noteUsedKey, wasUsedHere } from "../../state/keyring.ts";
import { redeem } from "../../state/keys.ts";
import { forgetRoom } from "../../state/room.ts";
import { finishJob } from "./jobs.ts";

/** A room, with the host's key for it. Every section of the desk gets this as its props. */
export interface Hosted {
  room: RoomReply;
  token: string;
  /** True if the key is that of the hall's owner, who hosts every room. */
  owner: boolean;
  /** True for the owner of a hall that runs on one machine and not on AWS. */
  canBackUp?: boolean;
}

/** How many rows of a list the desk asks for at a time. */
export const PAGE_SIZE = 100;

const REFUSED_KEY =
  "A host's key did not work, so this browser has forgotten it. It may have been cut short or replaced, or its room deleted.";
const USED_LINK = "Someone has signed out of the desk here, so this link alone no longer opens it.";

export const hostedRooms = signal<Hosted[]>([]);
/** Why a link or a key did not open the desk. */
export const signInError = signal("");

/** Rises with each read or change of `hostedRooms`, so that a slow read cannot overwrite a later one. */
let latest = 0;

export const isMainHall = ({ id }: RoomReply): boolean => id === MAIN_ROOM;
export const takesClassList = (room: RoomReply): boolean => !isMainHall(room) || room.rules.membersOnly;
/** Every room has a join code, except that the main hall's is optional. */
export const letsAnyoneJoin = ({ open, code }: RoomReply): boolean => open && !code;
export const deskLink = (room: RoomReply, section?: string, contest?: string): string =>
  `#/desk${queryString({ room: room.id, section, contest })}`;

function forget(token: string): void {
  hostKeys.value = hostKeys.value.filter((each) => each !== token);
}

async function roomsOf(token: string): Promise<Hosted[]> {
  try {
    const { rooms, ...rights } = await call("GET /api/host", { token });
    return rooms.map((room) => ({ room, token, ...rights }));
  } catch (error) {
    if (!["unauthorized", "not_host"].includes(codeOf(error) ?? "")) throw error;
    signInError.value = REFUSED_KEY;
    forget(token);
    return [];
  }
}

export function addHostKey(token: string): void {
  hostKeys.value = [...new Set([...hostKeys.value, token])];
}

/**
 * Signs in with the code from a desk link, which works once. A link may instead hold the key itself, and is then
 * refused once that key has been signed out on this device.
 */
async function takeLink(code: string): Promise<void> {
  signInError.value = "";
  try {
    if (!code.startsWith("host-")) addHostKey((await redeem("POST /api/host/sign-in", code)).hostKey);
    else if (wasUsedHere(code) && !hostKeys.value.includes(code)) signInError.value = USED_LINK;
    else addHostKey(code);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    signInError.value = (error as ApiError).message;
  }
  openedLink.value = "";
}

let taking: Promise<void> | undefined;

/**
 * Signs in with the link just opened, if any. Calls share one attempt, since adding the key makes the desk load again.
 */
export function takeOpenedLink(): Promise<void> | undefined {
  if (openedLink.value) {
    taking ??= takeLink(openedLink.value).finally(() => {
      taking = undefined;
    });
  }
  return taking;
}

/** Reads the rooms of every host's key in this browser. If two keys host the same room, the owner's key is used. */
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

/** The name of the job. */
export const deletionOf = (roomId: string): string => `delete ${roomId}`;

export async function deleteRoom({ room: { id }, token, owner }: Hosted): Promise<void> {
  try {
    await finishJob(deletionOf(id), (query) => call("POST /api/rooms/{id}/delete", { id, token, body: {}, query }));
  } catch (error) {
    // Deleting a room deletes its host's key. So if the last reply was lost, the retry is refused although it worked.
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
  signInError.value = "";
  hostKeys.value.forEach(noteUsedKey);
  hostKeys.value = [];
}
