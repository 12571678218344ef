import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { chooseById, Refusal } from "../../shared/core/refusal.ts";
import type { Match, Report } from "../../shared/matches/match.ts";
import { gameOf, isScheduled } from "../../shared/matches/match.ts";
import { eject, leave, seatHouse } from "../../shared/matches/seating.ts";
import { autoplay, resume } from "../../shared/matches/turns.ts";
import type { Player } from "../../shared/players/player.ts";
import { refuseIfPaused } from "../../shared/rooms/room.ts";
import { formatOf } from "../contests/progress.ts";
import { requireContest } from "../contests/store.ts";
import type { Key } from "../core/keys.ts";
import { idFor } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { playerOf } from "../http/request.ts";
import type { Handlers } from "../http/serve.ts";
import { authenticate } from "../players/auth.ts";
import { actOnMatch, caughtUp, lookUpMatch, readMatch, requireGame } from "./actions.ts";
import { findTable } from "./contest-tables.ts";
import { currentPlayer } from "./deadlines.ts";
import { readGuests } from "./guests.ts";
import { showSeats } from "./invited.ts";
import { listTables } from "./lobby.ts";
import { takeMove } from "./moves.ts";
import { askForRematch, joinRematch, openTable } from "./opening.ts";
import { allowedTable, sitDown } from "./seating.ts";
import { type ShownMatch, seatShownTo } from "./shown-match.ts";

/** The player is read after the match. Replacing their key after that changes the match too, and so fails the write. */
async function matchAndPlayer(
  services: Services,
  stored: Match,
  key: Key,
  readPlayer: typeof currentPlayer = authenticate,
): Promise<[Match, Player]> {
  const match = await caughtUp(services, stored);
  return [match, await readPlayer(services, key)];
}

/** For a handler that has checked the key. */
function answerTo({ playerId }: Key, shown: ShownMatch): { body: MatchReply } {
  return { body: shown.toPlayer(playerId) };
}

/** Hands a seat to the house, or takes it back. */
async function handSeat(services: Services, stored: Match, key: Key, hand: typeof resume): Promise<ShownMatch> {
  const [match, player] = await matchAndPlayer(services, stored, key);
  const game = requireGame(services, match);
  return actOnMatch(services, match, () => hand(game, match, player.id, services.now()));
}

async function leavingIsAutoplay(services: Services, match: Match): Promise<boolean> {
  const contest = isScheduled(match) && (await requireContest(services.store, match.contest as string));
  return Boolean(contest && formatOf(services, contest).scheduling?.leavingIsAutoplay);
}

export const matchRoutes = {
  async "POST /api/contests/{id}/tables"({ param, key, body }, services) {
    return answerTo(key, await findTable(services, param, await currentPlayer(services, key), body));
  },

  async "POST /api/matches"({ key, body: { guests: guestKeys, ...body } }, services) {
    chooseById(services.games.offered, body.game, '"game"');
    const player = await currentPlayer(services, key);
    // Everyone is read first, so that a copy of this request cannot be seen to seat them without its match being found.
    const guests = await readGuests(services, guestKeys);
    const id = body.requestId && idFor(key, body.requestId);
    const earlier = id && (await lookUpMatch(services, id));
    if (earlier) return answerTo(key, await readMatch(services, earlier, 0));

    return { status: 201, ...answerTo(key, await openTable(services, player, guests, body, id)) };
  },

  async "GET /api/matches"({ room, query }, services) {
    return { body: await listTables(services, room.id, query) };
  },

  async "GET /api/matches/{id}"({ match: stored, room, reader, query: { after = Infinity }, has }, services) {
    const match = await caughtUp(services, stored, room);
    const seat = seatShownTo(gameOf(services.games, match), match, playerOf(reader));
    const headers =
      seat === undefined
        ? { etag: `"${match.version}"`, "cache-control": "no-cache" }
        : { etag: `"${match.version}-seat-${seat}"`, "cache-control": "private, no-store" };
    if (has(headers.etag)) return { status: 304, headers };
    return { headers, body: (await readMatch(services, match, after)).toPlayer(playerOf(reader)) };
  },

  async "GET /api/matches/{id}/events"({ match: stored, query: { after = 0 } }, services) {
    const { toAll } = await readMatch(services, await caughtUp(services, stored), after);
    return { body: { events: toAll.events } };
  },

  async "GET /api/matches/{id}/seats"({ match: stored, key }, services) {
    const [match, player] = await matchAndPlayer(services, stored, key, currentPlayer);
    return { body: await showSeats(services, match, player) };
  },

  async "POST /api/matches/{id}/seats"({ match: stored, room, key, body: { bid, house } }, services) {
    if (house && bid !== undefined) {
      throw new Refusal(
        "invalid_request",
        '"bid" does not go with "house". The house bids nothing: send one or the other.',
      );
    }
    const [match, player] = await matchAndPlayer(services, stored, key, house ? authenticate : currentPlayer);
    if (match.status === "waiting") refuseIfPaused(room);
    if (!house && match.keptFor) return answerTo(key, await joinRematch(services, match, [{ player, bid }]));
    if (!house) return answerTo(key, await sitDown(services, match, player, bid));
    const game = requireGame(services, match);
    const table = await allowedTable(services, match);
    return answerTo(key, await actOnMatch(services, match, () => seatHouse(game, table, player, services.now())));
  },

  async "POST /api/matches/{id}/moves"({ param, key, body }, services) {
    return answerTo(key, await takeMove(services, param, key, body));
  },

  async "POST /api/matches/{id}/autoplay"({ match: stored, key }, services) {
    return answerTo(key, await handSeat(services, stored, key, autoplay));
  },

  async "POST /api/matches/{id}/leave"({ match: stored, key, body }, services) {
    const [match, player] = await matchAndPlayer(services, stored, key);
    const isAutoplay = await leavingIsAutoplay(services, match);
    const go = (): Report =>
      isAutoplay
        ? autoplay(requireGame(services, match), match, player.id, services.now(), body?.version)
        : leave(gameOf(services.games, match), match, player, services.now(), body?.version);
    return answerTo(key, await actOnMatch(services, match, go));
  },

  async "POST /api/matches/{id}/resume"({ match: stored, key }, services) {
    return answerTo(key, await handSeat(services, stored, key, resume));
  },

  async "POST /api/matches/{id}/eject"({ match: stored, key, body }, services) {
    const [match, player] = await matchAndPlayer(services, stored, key);
    return answerTo(key, await actOnMatch(services, match, () => eject(match, player, body.name)));
  },

  async "POST /api/matches/{id}/rematch"({ match: stored, room, key, body }, services) {
    const [old, player] = await matchAndPlayer(services, stored, key, currentPlayer);
    return answerTo(key, await askForRematch(services, room, old, player, body));
  },
} satisfies Partial<Handlers>;
