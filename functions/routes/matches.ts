import { type MatchReply, showMatch } from "../../shared/api/replies/matches.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import { dueAt } from "../../shared/matches/deadlines.ts";
import { type Match, playersIn, type Report, reportWithoutEvents, seatOf } from "../../shared/matches/match.ts";
import { createMatch, type Drawn, linkRematch, openRematch, rematchBid } from "../../shared/matches/opening.ts";
import { eject, leave, seatHouse } from "../../shared/matches/seating.ts";
import { autoplay, makeMove, resume } from "../../shared/matches/turns.ts";
import type { Player } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { authenticate } from "../access/players.ts";
import { type Hall, randomHex } from "../hall.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { idFor, type Key } from "../keys.ts";
import { currentPlayer, gameOf } from "../ledger.ts";
import { actOnMatch, caughtUp, lookUpMatch, neededGame, readMatch } from "../match-actions.ts";
import { matchNotFound } from "../rooms.ts";
import { gameAmong, opening, sitDown } from "../seating.ts";
import { Damaged } from "../store/item.ts";
import { Conflict } from "../store/retry.ts";
import { contestRoutes } from "./contests.ts";

type SentMove = { version: number; move: unknown };

/** One bad match must not close the lobby. The sweeper reports it. */
function unlessDamaged({ store }: Hall, id: string): Promise<Match | undefined> {
  return store.match(id).catch((error) => (error instanceof Damaged ? undefined : Promise.reject(error)));
}

/** The player is read after the match: a key that is reset after that changes the match too, and so fails the write. */
async function matchAndPlayer(
  hall: Hall,
  stored: Match,
  key: Key,
  playerOf: typeof currentPlayer = authenticate,
): Promise<[Match, Player]> {
  const match = await caughtUp(hall, stored);
  return [match, await playerOf(hall, key)];
}

/** Only an open seat's hash is kept up to date when a key is reset. */
function seatHoldsKey(match: Match, { playerId, hash }: Key): boolean {
  return playersIn(match).includes(playerId) && match.seats[seatOf(match, playerId)]?.player?.keyHash === hash;
}

function move(hall: Hall, match: Match, key: Key, sent: SentMove): Promise<MatchReply> {
  return actOnMatch(hall, match, () => makeMove(neededGame(hall, match), match, key.playerId, sent, hall.now()));
}

/** A move on a remembered match, or nothing: memory may be stale, so it never refuses one or answers a repeat. */
async function moveFromMemory(hall: Hall, id: string, key: Key, sent: SentMove): Promise<MatchReply | undefined> {
  const match = hall.remembered.get(id);
  if (match?.version !== sent.version || dueAt(match) <= hall.now() || !seatHoldsKey(match, key)) return undefined;
  try {
    return await move(hall, match, key, sent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** To the house, or back from it. */
async function handSeat(hall: Hall, stored: Match, key: Key, hand: typeof resume): Promise<MatchReply> {
  const [match, player] = await matchAndPlayer(hall, stored, key);
  const game = neededGame(hall, match);
  return actOnMatch(hall, match, () => hand(game, match, player.id, hall.now()));
}

function draw(hall: Hall, id = randomHex(hall, 16)): Drawn {
  return { id, seed: randomHex(hall, 32) };
}

export const matchRoutes: Handlers<"matches"> = {
  ...contestRoutes,

  async "POST /api/matches"({ key, body }, hall) {
    gameAmong(hall.games.offered, body.game);
    const player = await currentPlayer(hall, key);
    const id = body.requestId && idFor(key, body.requestId);
    const earlier = id && (await lookUpMatch(hall, id));
    if (earlier) return { body: await readMatch(hall, earlier, 0) };

    const { game, terms, bidder, newcomers } = await opening(hall, player, body.game, body.contest);
    const drawn = draw(hall, id);
    const open = (): Report => createMatch(game, bidder, { ...body, ...terms }, drawn, hall.now());
    return { status: 201, body: await actOnMatch(hall, null, open, { newcomers }) };
  },

  async "GET /api/matches"({ room: { id: room }, query: { cursor, limit, order } }, hall) {
    const list = inRoom(room, "lobby");
    const place = cursor === undefined ? undefined : readCursor(cursor, list, /^\d{16}\.[0-9a-f]{32}$/);
    const beyond =
      order === "oldest"
        ? ({ is: ">", key: place ?? ascending(hall.now() + 1) } as const)
        : ({ is: "<", key: place ?? ascending(Number.MAX_SAFE_INTEGER) } as const);
    const listed = await hall.store.shelf(room, "lobby", { limit: limit + 1, beyond });
    // The index may lag, so each match speaks for itself.
    const stored = await Promise.all(listed.slice(0, limit).map(({ id }) => unlessDamaged(hall, id)));
    const waiting = stored.filter(
      (match): match is Match => match?.status === "waiting" && match.public && dueAt(match) > hall.now(),
    );
    const matches = waiting.map((match) => showMatch(gameOf(hall, match), reportWithoutEvents(match)));
    const last = listed.length > limit && listed[limit - 1];
    const nextCursor = last ? writeCursor(list, last.place) : null;
    return { body: { matches: matches.filter(({ playable }) => playable), nextCursor } };
  },

  async "GET /api/matches/{id}"({ match: stored, query: { after = Infinity }, has }, hall) {
    const match = await caughtUp(hall, stored);
    const headers = { etag: `"${match.version}"`, "cache-control": "no-cache" };
    if (has(headers.etag)) return { status: 304, headers };
    return { headers, body: await readMatch(hall, match, after) };
  },

  async "GET /api/matches/{id}/events"({ match: stored, query: { after = 0 } }, hall) {
    const { events } = await readMatch(hall, await caughtUp(hall, stored), after);
    return { body: { events } };
  },

  async "POST /api/matches/{id}/seats"({ match: stored, key, body: { bid, house } }, hall) {
    if (house && bid !== undefined) {
      throw new Refusal(
        "invalid_request",
        '"bid" does not go with "house". The house bids nothing: send one or the other.',
      );
    }
    const [match, player] = await matchAndPlayer(hall, stored, key, house ? authenticate : currentPlayer);
    if (!house) return { body: await sitDown(hall, match, player, bid) };
    const game = neededGame(hall, match);
    return { body: await actOnMatch(hall, match, () => seatHouse(game, match, player, hall.now())) };
  },

  async "POST /api/matches/{id}/moves"({ param, key, body }, hall) {
    const made = await moveFromMemory(hall, param, key, body);
    if (made) return { body: made };

    const match = await lookUpMatch(hall, param);
    if (!match || !seatHoldsKey(match, key)) await authenticate(hall, key);
    if (!match) throw matchNotFound();
    return { body: await move(hall, match, key, body) };
  },

  async "POST /api/matches/{id}/autoplay"({ match: stored, key }, hall) {
    return { body: await handSeat(hall, stored, key, autoplay) };
  },

  async "POST /api/matches/{id}/leave"({ match: stored, key, body }, hall) {
    const [match, player] = await matchAndPlayer(hall, stored, key);
    // At a Bunco night a partner depends on the seat, so to leave is only to hand it to the house.
    const go = (): Report =>
      match.party
        ? autoplay(neededGame(hall, match), match, player.id, hall.now(), body?.version)
        : leave(gameOf(hall, match), match, player, hall.now(), body?.version);
    return { body: await actOnMatch(hall, match, go) };
  },

  async "POST /api/matches/{id}/resume"({ match: stored, key }, hall) {
    return { body: await handSeat(hall, stored, key, resume) };
  },

  async "POST /api/matches/{id}/eject"({ match: stored, key, body }, hall) {
    const [match, player] = await matchAndPlayer(hall, stored, key);
    return { body: await actOnMatch(hall, match, () => eject(match, player, body.name)) };
  },

  async "POST /api/matches/{id}/rematch"({ match: stored, key, body }, hall) {
    const [old, player] = await matchAndPlayer(hall, stored, key, currentPlayer);
    const bid = rematchBid(old, player, body?.bid);
    const opened = await lookUpMatch(hall, old.rematchId ?? "");
    if (opened && opened.status !== "cancelled") {
      if (seatOf(opened, player.id) >= 0) return { body: await readMatch(hall, opened, 0) };
      return { body: await sitDown(hall, opened, player, bid) };
    }
    // A repeat that read the old match just before the first request saved must not be told that it is in another.
    if (player.matchId && (await hall.store.match(old.id))?.version !== old.version)
      throw new Conflict("A rematch opened.");

    const { game, terms, bidder, newcomers } = await opening(hall, player, old.game, old.contest);
    const drawn = draw(hall);
    const open = (): Report => openRematch(game, old, bidder, { bid, ...terms }, drawn, hall.now());
    const otherMatch = { before: old, after: linkRematch(old, drawn.id) };
    return { body: await actOnMatch(hall, null, open, { newcomers, otherMatch }) };
  },
};
