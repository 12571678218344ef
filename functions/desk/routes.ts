import { showRoomToHost } from "../../shared/api/replies/rooms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { waitingFor } from "../core/jobs.ts";
import { findHostKey, idFor } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { beginDirectory } from "../players/directory.ts";
import { findNamed, playerNamed } from "../players/names.ts";
import { authenticateHost, refuseOtherHost } from "../rooms/auth.ts";
import { makeDeskCode, redeemCode } from "../rooms/codes.ts";
import { storedRooms } from "../rooms/store.ts";
import { deleteRoom } from "./deletion.ts";
import { findNames, giveChips, replaceCard, showMember } from "./people.ts";
import { barName, refuseIfHalfRemoved, removeMember } from "./removal.ts";
import { renamePlayer } from "./renaming.ts";
import { changeRoom, createRoom, replaceHostKey } from "./rooms.ts";
import { addRoster } from "./roster.ts";

/** The owner's list has the main hall first, and then the newest. */
async function roomsHostedWith(services: Services, own: Room): Promise<Room[]> {
  if (own.id !== MAIN_ROOM) return [own];
  const others = (await storedRooms(services.store)).filter(({ id }) => id !== MAIN_ROOM);
  return [own, ...others.sort((one, other) => other.createdAt - one.createdAt)];
}

export const deskRoutes = {
  async "GET /api/host"({ hostKey }, services) {
    const own = await authenticateHost(services.store, hostKey);
    const rooms = await roomsHostedWith(services, own);
    const owner = own.id === MAIN_ROOM;
    const canBackUp = owner && Boolean(services.servesBackups);
    return { body: { owner, canBackUp, rooms: rooms.map((room) => showRoomToHost(services, room)) } };
  },

  async "POST /api/host/link"({ hostKey }, services) {
    await authenticateHost(services.store, hostKey);
    return { body: await makeDeskCode(services, hostKey.token) };
  },

  async "POST /api/host/sign-in"({ body }, services) {
    const key = findHostKey(`Bearer ${await redeemCode(services, body.code.trim(), body.requestId)}`);
    if (!key)
      throw new Refusal("unauthorized", "This link has been used, or has run out. A link to the desk works once.");
    await authenticateHost(services.store, key);
    return { body: { hostKey: key.token } };
  },

  async "POST /api/rooms"({ hostKey: ownerKey, body }, services) {
    const secret = body.requestId ? `${ownerKey.hash}.${body.requestId}` : randomHex(services, 32);
    const id = idFor(ownerKey, body.requestId ?? randomHex(services, 16));
    const { room, hostKey, isNew } = await createRoom(services, body, { id, secret });
    if (isNew) await beginDirectory(services.store, room);
    return { status: isNew ? 201 : 200, body: { room: showRoomToHost(services, room), hostKey } };
  },

  async "POST /api/rooms/{id}"({ room, body }, services) {
    return { body: showRoomToHost(services, await changeRoom(services, room, body)) };
  },

  async "POST /api/rooms/{id}/host-key"({ room }, services) {
    // The owner's key is not replaced over HTTP, because a lost reply would lock the owner out.
    if (room.id === MAIN_ROOM)
      throw new Refusal("invalid_request", "Replace the owner's key with npx dice-hall host-key.");
    return { body: { hostKey: await replaceHostKey(services, room) } };
  },

  async "POST /api/rooms/{id}/delete"({ param, hostKey, query }, services) {
    refuseOtherHost(await authenticateHost(services.store, hostKey), param);
    const progress = (await deleteRoom(waitingFor(services, query.wait), param))?.progress;
    return { status: progress ? 202 : 200, body: { deleted: !progress, progress } };
  },

  async "POST /api/rooms/{id}/roster"({ room, body, query }, services) {
    const added = await addRoster(waitingFor(services, query.wait), room, body.names, body.newcomers);
    return { status: added.progress ? 202 : 200, body: added };
  },

  async "GET /api/rooms/{id}/players"({ room, query: { search, cursor, limit } }, services) {
    const names = await findNames(services, room, search);
    const from = cursor === undefined ? 0 : Number(readCursor(cursor, "people", /^\d{1,6}$/));
    const page = names.slice(from, from + limit);
    const found = await Promise.all(page.map((name) => findNamed(services.store, room.id, name)));
    const players = found.filter((player) => player !== undefined).map(showMember);
    const nextCursor = names.length > from + limit ? writeCursor("people", from + limit) : null;
    return { body: { players, total: names.length, nextCursor } };
  },

  async "POST /api/rooms/{id}/players"({ room, body, query }, services) {
    const { rename } = body;
    if ([body.give, body.newCode, body.remove, rename !== undefined].filter(Boolean).length !== 1) {
      throw new Refusal("invalid_request", 'Send one of "give", "rename", "newCode": true and "remove": true.');
    }
    if (rename !== undefined) {
      const { player, progress } = await renamePlayer(waitingFor(services, query.wait), room, { ...body, rename });
      return { status: progress ? 202 : 200, body: { ...showMember(player), code: undefined, progress } };
    }
    if (body.give && !room.rules.betting)
      throw new Refusal("invalid_request", "This room has no betting, so no chips can be given.");
    let player = await playerNamed(services.store, body.name, room.id);
    if (body.remove) {
      await barName(services, room, player);
      await removeMember(services, player);
    } else {
      refuseIfHalfRemoved(player);
      if (body.give) player = await giveChips(services, player, body.give, body.requestId);
      else player = await replaceCard(services, player, body.requestId);
    }
    return { body: { ...showMember(player), code: body.newCode ? player.code : undefined } };
  },
} satisfies Partial<Handlers>;
