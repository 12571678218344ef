import { showRoomToHost } from "../../shared/api/replies/rooms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { checkHosts, roomOfKey } from "../access/hosts.ts";
import { makeDeskCode, redeemCode } from "../access/one-time-codes.ts";
import { pageOfRolls } from "../dice-lab/rolls.ts";
import { type Hall, randomHex } from "../hall.ts";
import { deleteRoom } from "../host/deletion.ts";
import { findMembers, giveChips, replaceCard, showMember } from "../host/people.ts";
import { bar, removeMember } from "../host/removal.ts";
import { changeRoom, createRoom, replaceHostKey } from "../host/rooms.ts";
import { addRoster } from "../host/roster.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { findHostKey, idFor } from "../keys.ts";
import { playerNamed } from "../rooms.ts";
import { contestHostRoutes } from "./hosting-contests.ts";

/** The owner's list has the main hall first, and then the newest. */
async function roomsHostedWith(hall: Hall, own: Room): Promise<Room[]> {
  if (own.id !== MAIN_ROOM) return [own];
  const others = (await hall.store.rooms.all()).filter(({ id }) => id !== MAIN_ROOM);
  return [own, ...others.sort((one, other) => other.createdAt - one.createdAt)];
}

async function remove(hall: Hall, room: Room, player: Player): Promise<void> {
  await bar(hall, room, player.id);
  await removeMember(hall, player);
}

export const hostRoutes: Handlers<"host"> = {
  ...contestHostRoutes,

  async "GET /api/rooms/{id}/rolls"({ room, query }, hall) {
    return { body: await pageOfRolls(hall, room.id, query) };
  },

  async "GET /api/host"({ hostKey }, hall) {
    const own = await roomOfKey(hall, hostKey);
    const rooms = await roomsHostedWith(hall, own);
    const owner = own.id === MAIN_ROOM;
    const canBackUp = owner && Boolean(hall.servesBackups);
    return { body: { owner, canBackUp, rooms: rooms.map((room) => showRoomToHost(hall, room)) } };
  },

  async "POST /api/host/link"({ hostKey }, hall) {
    await roomOfKey(hall, hostKey);
    return { body: await makeDeskCode(hall, hostKey.token) };
  },

  async "POST /api/host/sign-in"({ body }, hall) {
    const key = findHostKey(`Bearer ${await redeemCode(hall, body.code.trim(), body.requestId)}`);
    if (!key)
      throw new Refusal("unauthorized", "This link has been used, or has run out. A link to the desk works once.");
    await roomOfKey(hall, key);
    return { body: { hostKey: key.token } };
  },

  async "POST /api/rooms"({ hostKey: ownerKey, body }, hall) {
    const secret = body.requestId ? `${ownerKey.hash}.${body.requestId}` : randomHex(hall, 32);
    const id = idFor(ownerKey, body.requestId ?? randomHex(hall, 16));
    const { room, hostKey, isNew } = await createRoom(hall, body, { id, secret });
    return { status: isNew ? 201 : 200, body: { room: showRoomToHost(hall, room), hostKey } };
  },

  async "POST /api/rooms/{id}"({ room, body }, hall) {
    return { body: showRoomToHost(hall, await changeRoom(hall, room, body)) };
  },

  async "POST /api/rooms/{id}/host-key"({ room }, hall) {
    // If the reply were lost, the owner would be locked out.
    if (room.id === MAIN_ROOM) throw new Refusal("invalid_request", "Replace the owner's key with dice-hall host-key.");
    return { body: { hostKey: await replaceHostKey(hall, room) } };
  },

  async "POST /api/rooms/{id}/delete"({ param, hostKey }, hall) {
    checkHosts(await roomOfKey(hall, hostKey), param);
    await deleteRoom(hall, param);
    return { body: { deleted: true } };
  },

  async "POST /api/rooms/{id}/roster"({ room, body }, hall) {
    return { body: { players: await addRoster(hall, room, body.names, body.newcomers) } };
  },

  async "GET /api/rooms/{id}/players"({ room, query: { search, cursor, limit } }, hall) {
    const ids = await findMembers(hall, room, search);
    const from = cursor === undefined ? 0 : Number(readCursor(cursor, "people", /^\d{1,6}$/));
    const found = await Promise.all(ids.slice(from, from + limit).map((id) => hall.store.player(id)));
    const players = found.filter((player) => player !== undefined).map(showMember);
    const nextCursor = ids.length > from + limit ? writeCursor("people", from + limit) : null;
    return { body: { players, total: ids.length, nextCursor } };
  },

  async "POST /api/rooms/{id}/players"({ room, body }, hall) {
    if ([body.give, body.newCode, body.remove].filter(Boolean).length !== 1) {
      throw new Refusal("invalid_request", 'Send one of "give", "newCode": true and "remove": true.');
    }
    let player = await playerNamed(hall, body.name, room.id);
    if (body.remove) await remove(hall, room, player);
    else if (player.removing)
      throw new Refusal("player_not_found", `${player.name} is half removed. Remove them again.`);
    else if (body.give) player = await giveChips(hall, player, body.give, body.requestId);
    else player = await replaceCard(hall, player, body.requestId);
    return { body: { ...showMember(player), code: body.newCode ? player.code : undefined } };
  },
};
