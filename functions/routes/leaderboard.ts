import { createHash } from "node:crypto";
import { parse, Refusal } from "../../shared/core/refusal.ts";
import { word } from "../../shared/engine/input.ts";
import { boardIdsOf, EXACT_RANKS, sortKeyOf } from "../../shared/players/boards.ts";
import { entryOn, type Player } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Hall } from "../hall.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { playerNamed } from "../rooms.ts";
import type { Placing } from "../store/items.ts";

/** `placings` runs past the page if the board goes on. */
interface Stretch {
  placings: Placing[];
  rankAt(index: number): number | null;
}

/** A rank, the standing that held it, and "<" if the page ends above that standing rather than starts below it. */
const CURSOR = /^(\d{1,12}|null) [\d.a-f]{1,120}( <)?$/;

async function fromTop({ store }: Hall, board: string, limit: number): Promise<Stretch> {
  return { placings: await store.board(board, limit + 1), rankAt: (index) => index + 1 };
}

async function fromCursor(hall: Hall, board: string, limit: number, cursor: string): Promise<Stretch> {
  const [rank, key = "", backwards] = readCursor(cursor, board, CURSOR).split(" ");
  const found = await hall.store.board(board, limit + 1, { is: backwards ? "<" : ">", key });
  if (backwards && found.length <= limit) return fromTop(hall, board, limit);
  const placings = backwards
    ? await hall.store.board(board, limit + 1, { is: ">", key: (found[limit] as Placing).standing })
    : found;
  if (rank === "null" || !placings[0]) return { placings, rankAt: () => null };

  // The board has moved since the cursor was written, so its rank serves only where counting stops.
  const carried = backwards ? Number(rank) - limit - 1 : Number(rank);
  const ahead = carried < EXACT_RANKS ? await hall.store.countAhead(board, placings[0].standing, EXACT_RANKS) : carried;
  return { placings, rankAt: (index) => ahead + index + 1 };
}

async function aroundPlayer(hall: Hall, boardId: string, limit: number, player: Player): Promise<Stretch> {
  const board = inRoom(roomOf(player), boardId);
  const entry = entryOn(boardId, player);
  if (!entry) throw new Refusal("player_not_found", `${player.name} is not on this board yet.`);
  const own = { standing: sortKeyOf(player, entry), entry };

  // A lagging index may still show the player in their old place.
  const neighbours = async (is: "<" | ">"): Promise<Placing[]> =>
    (await hall.store.board(board, limit + 1, { is, key: own.standing })).filter(
      (each) => each.entry.name !== player.name,
    );
  const [above, below] = await Promise.all([neighbours("<"), neighbours(">")]);
  const roomAbove = Math.max(Math.floor((limit - 1) / 2), limit - 1 - below.length);
  const placings = [...above.slice(0, roomAbove).reverse(), own, ...below];

  const ahead = await hall.store.countAhead(board, (placings[0] as Placing).standing, EXACT_RANKS, player.id);
  return { placings, rankAt: (index) => (ahead + index < EXACT_RANKS ? ahead + index + 1 : null) };
}

export const leaderboardRoutes: Handlers<"leaderboard"> = {
  async "GET /api/leaderboard"({ query, has, room: { id: room } }, hall) {
    const { limit, cursor, around } = query;
    const board = parse(word(boardIdsOf(hall.games)), query.board, "invalid_request", '"board"');
    if (cursor !== undefined && around !== undefined) {
      throw new Refusal("invalid_request", '"around" does not go with "cursor". Send one or the other.');
    }
    const list = inRoom(room, board);
    const read = async (): Promise<Stretch> => {
      if (around !== undefined) return aroundPlayer(hall, board, limit, await playerNamed(hall, around, room));
      return cursor === undefined ? fromTop(hall, list, limit) : fromCursor(hall, list, limit, cursor);
    };
    const { placings, rankAt } = await read();
    const first = rankAt(0) !== 1 && placings[0];
    const last = placings.length > limit && placings[limit - 1];
    const body = {
      board,
      entries: placings.slice(0, limit).map(({ entry }, index) => ({ rank: rankAt(index), ...entry })),
      nextCursor: last ? writeCursor(list, `${rankAt(limit - 1)} ${last.standing}`) : null,
      previousCursor: first ? writeCursor(list, `${rankAt(0)} ${first.standing} <`) : null,
    };
    const etag = `"${createHash("sha256").update(JSON.stringify(body)).digest("base64url").slice(0, 22)}"`;
    // The edge may keep a public page for a few seconds; a browser always asks again.
    // It may not fall back on an older one when the hall fails, since the room may have become private.
    const headers = { etag, "cache-control": "public, max-age=0, s-maxage=3, stale-if-error=0" };
    return has(etag) ? { status: 304, headers } : { headers, body };
  },

  "OPTIONS /api/leaderboard": async () => ({ status: 204 }),
};
