// The ways in: to find a room, to register, and to sign in. The big screen shows people the way in.

import { showPlayer } from "../../shared/api/replies/players.ts";
import { joinCodeOf, showRoom, showRoomToHost } from "../../shared/api/replies/rooms.ts";
import { contestOnScreen } from "../../shared/contests/on-screen.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { readCode } from "../../shared/rooms/codes.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { isAllowedIn } from "../contests/betting.ts";
import { contestsIn } from "../contests/store.ts";
import { findKey, makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";
import { authenticate, holdsKey } from "../players/auth.ts";
import { register } from "../players/registration.ts";
import { findPlayer } from "../players/store.ts";
import { authenticateHost, refuseOtherHost, refuseStoppedScreenLink } from "../rooms/auth.ts";
import { findCodeTarget, makeDeviceCode, redeemCode } from "../rooms/codes.ts";
import { findRoom, requireRoom } from "../rooms/store.ts";

/** The room's big screen chooses among this many newest contests. */
const CONTESTS_CONSIDERED = 25;

/** The key of the card with this code, if there ever was one. The caller checks that its player still holds it. */
async function tokenOfCard(services: Services, code: string): Promise<string | undefined> {
  const target = await findCodeTarget(services.store, code);
  if (target && "player" in target) return makeKey(target.player, code).token;
}

export const entranceRoutes = {
  async "GET /api/hall"({ query }, services) {
    const room = await requireRoom(services.store, query.room ?? MAIN_ROOM);
    const shown = showRoom(services, room);
    const needsJoinCode = joinCodeOf(services, room) !== null;
    return {
      body: { title: shown.title, needsJoinCode, address: services.address?.(), room: query.room ? shown : undefined },
    };
  },

  async "GET /api/rooms"({ query }, services) {
    // The main hall is never found here. Its code may be short, so it is checked only by registration, which is throttled.
    const code = readCode(query.code);
    const target = await findCodeTarget(services.store, code);
    const room = target && "room" in target ? await findRoom(services.store, target.room) : undefined;
    if (room?.code === code && room.open) return { body: showRoom(services, room) };
    throw new Refusal("room_not_found", "No open room has that code. Check it, or ask the host.");
  },

  async "GET /api/rooms/{id}"({ param, hostKey }, services) {
    if (hostKey) refuseOtherHost(await authenticateHost(services.store, hostKey), param);
    return { body: (hostKey ? showRoomToHost : showRoom)(services, await requireRoom(services.store, param)) };
  },

  async "GET /api/rooms/{id}/screen"({ room, reader, query }, services) {
    refuseStoppedScreenLink(query.screen, reader);
    const newest = await contestsIn(services.store, room.id, CONTESTS_CONSIDERED);
    const allowed = newest.filter((each) => isAllowedIn(room, each));
    const contest = contestOnScreen(allowed, services.now());
    const shown = { room: showRoom(services, room), contest: contest?.id ?? null };
    if (reader.kind !== "host" && reader.kind !== "screen") return { body: shown };
    return { body: { ...shown, joinCode: room.open ? joinCodeOf(services, room) : null } };
  },

  async "POST /api/players"({ body }, services) {
    const { player, token, isNew } = await register(services, await requireRoom(services.store, roomOf(body)), body);
    return { status: isNew ? 201 : 200, body: { player: showPlayer(player), token } };
  },

  async "POST /api/sign-in"({ body }, services) {
    const code = readCode(body.code);
    const cardsToken = await tokenOfCard(services, code);
    const key = findKey(`Bearer ${cardsToken ?? (await redeemCode(services, code, body.requestId))}`);
    const player = key && (await findPlayer(services.store, key.playerId));
    if (!key || !holdsKey(player, key)) {
      const detail =
        "That code signs nobody in. Check it, or ask for a new one. A code from another device works once.";
      throw new Refusal("unauthorized", detail);
    }
    return { body: { player: showPlayer(player), token: key.token, room: roomOf(player), byCard: !!cardsToken } };
  },

  async "POST /api/me/code"({ key }, services) {
    await authenticate(services, key);
    return { body: await makeDeviceCode(services, key.token) };
  },
} satisfies Partial<Handlers>;
