import { showPlayer } from "../../shared/api/replies/players.ts";
import { joinCodeOf, showRoom, showRoomToHost } from "../../shared/api/replies/rooms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { readCode } from "../../shared/rooms/codes.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { checkHosts, roomOfKey } from "../access/hosts.ts";
import { makeDeviceCode, redeemCode } from "../access/one-time-codes.ts";
import { authenticate, holdsKey } from "../access/players.ts";
import type { Hall } from "../hall.ts";
import type { Handlers } from "../http/serve.ts";
import { findKey, makeKey } from "../keys.ts";
import { register } from "../registration.ts";
import { roomWithId } from "../rooms.ts";

// The ways in: to find a room, to register, and to sign in.

/** The key of the card with this code, if there ever was one. Whether it still works is for its player to say. */
async function tokenOfCard(hall: Hall, code: string): Promise<string | undefined> {
  const target = await hall.store.rooms.targetOf(code);
  if (target && "player" in target) return makeKey(target.player, code).token;
}

export const entranceRoutes = {
  async "GET /api/hall"({ query }, hall) {
    const room = await roomWithId(hall, query.room ?? MAIN_ROOM);
    const shown = showRoom(hall, room);
    const needsJoinCode = joinCodeOf(hall, room) !== null;
    return {
      body: { title: shown.title, needsJoinCode, address: hall.address?.(), room: query.room ? shown : undefined },
    };
  },

  async "GET /api/rooms"({ query }, hall) {
    // Never the main hall: its owner may choose a short code, which only registration's low rate protects.
    const code = readCode(query.code);
    const target = await hall.store.rooms.targetOf(code);
    const room = target && "room" in target ? await hall.store.rooms.get(target.room) : undefined;
    if (room?.code === code && room.open) return { body: showRoom(hall, room) };
    throw new Refusal("room_not_found", "No open room has that code. Check it, or ask the host.");
  },

  async "GET /api/rooms/{id}"({ param, hostKey }, hall) {
    if (hostKey) checkHosts(await roomOfKey(hall, hostKey), param);
    return { body: (hostKey ? showRoomToHost : showRoom)(hall, await roomWithId(hall, param)) };
  },

  async "POST /api/players"({ body }, hall) {
    const { player, token, isNew } = await register(hall, await roomWithId(hall, roomOf(body)), body);
    return { status: isNew ? 201 : 200, body: { player: showPlayer(player), token } };
  },

  async "POST /api/sign-in"({ body }, hall) {
    const code = readCode(body.code);
    const cardsToken = await tokenOfCard(hall, code);
    const key = findKey(`Bearer ${cardsToken ?? (await redeemCode(hall, code, body.requestId))}`);
    const player = key && (await hall.store.player(key.playerId));
    if (!key || !holdsKey(player, key)) {
      const detail =
        "That code signs nobody in. Check it, or ask for a new one. A code from another device works once.";
      throw new Refusal("unauthorized", detail);
    }
    return { body: { player: showPlayer(player), token: key.token, room: roomOf(player), byCard: !!cardsToken } };
  },

  async "POST /api/me/code"({ key }, hall) {
    await authenticate(hall, key);
    return { body: await makeDeviceCode(hall, key.token) };
  },
} satisfies Partial<Handlers<"players">>;
