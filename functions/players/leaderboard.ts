import { parse, Refusal } from "../../shared/core/refusal.ts";
import { word } from "../../shared/engine/input.ts";
import { boardIdsOf, EXACT_RANKS, sortKeyOf } from "../../shared/players/boards.ts";
import type { Player } from "../../shared/players/player.ts";
import { entryOn } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { firstBoardOf, roomOf } from "../../shared/rooms/terms.ts";
import { digest } from "../core/keys.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import type { Store } from "../store/store.ts";
import type { BoardRow } from "./boards.ts";
import { countAhead, readBoard } from "./boards.ts";
import { playerNamed } from "./names.ts";

/** A part of a board. It has more rows than the page needs if the board goes on. */
interface Stretch {
  rows: BoardRow[];
  rankAt(index: number): number | null;
}

/** A rank, the sort key that held it, and "<" if the page ends above that key. Otherwise it starts below it. */
const CURSOR = /^(\d{1,12}|null) [\d.a-f]{1,120}( <)?$/;

async function fromTop(store: Store, board: string, limit: number): Promise<Stretch> {
  return { rows: await readBoard(store, board, limit + 1), rankAt: (index) => index + 1 };
}

async function fromCursor(store: Store, board: string, limit: number, cursor: string): Promise<Stretch> {
  const [rank, key = "", backwards] = readCursor(cursor, board, CURSOR).split(" ");
  const found = await readBoard(store, board, limit + 1, { is: backwards ? "<" : ">", key });
  if (backwards && found.length <= limit) return fromTop(store, board, limit);
  const rows = backwards
    ? await readBoard(store, board, limit + 1, { is: ">", key: (found[limit] as BoardRow).sortKey })
    : found;
  if (rank === "null" || !rows[0]) return { rows, rankAt: () => null };

  // The board may have changed since the cursor was written, so the cursor's rank is used only beyond `EXACT_RANKS`.
  const carried = backwards ? Number(rank) - limit - 1 : Number(rank);
  const ahead = carried < EXACT_RANKS ? await countAhead(store, board, rows[0].sortKey, EXACT_RANKS) : carried;
  return { rows, rankAt: (index) => ahead + index + 1 };
}

async function aroundPlayer(store: Store, boardId: string, limit: number, player: Player): Promise<Stretch> {
  const board = inRoom(roomOf(player), boardId);
  const entry = entryOn(boardId, player);
  if (!entry) throw new Refusal("player_not_found", `${player.name} is not on this leaderboard yet.`);
  const own = { sortKey: sortKeyOf(player, entry), entry };

  // A lagging index may still show the player in their old place.
  const neighbours = async (is: "<" | ">"): Promise<BoardRow[]> =>
    (await readBoard(store, board, limit + 1, { is, key: own.sortKey })).filter(
      (each) => each.entry.name !== player.name,
    );
  const [above, below] = await Promise.all([neighbours("<"), neighbours(">")]);
  const roomAbove = Math.max(Math.floor((limit - 1) / 2), limit - 1 - below.length);
  const rows = [...above.slice(0, roomAbove).reverse(), own, ...below];

  const ahead = await countAhead(store, board, (rows[0] as BoardRow).sortKey, EXACT_RANKS, player.id);
  return { rows, rankAt: (index) => (ahead + index < EXACT_RANKS ? ahead + index + 1 : null) };
}

export const leaderboardRoutes: Handlers<"leaderboard"> = {
  async "GET /api/leaderboard"({ query, has, room: { id: room, rules } }, { store, games }) {
    const { limit, cursor, around } = query;
    const board = parse(word(boardIdsOf(games)), query.board ?? firstBoardOf(rules), "invalid_request", '"board"');
    if (cursor !== undefined && around !== undefined) {
      throw new Refusal("invalid_request", '"around" does not go with "cursor". Send one or the other.');
    }
    const list = inRoom(room, board);
    const read = async (): Promise<Stretch> => {
      if (around !== undefined) return aroundPlayer(store, board, limit, await playerNamed(store, around, room));
      return cursor === undefined ? fromTop(store, list, limit) : fromCursor(store, list, limit, cursor);
    };
    const { rows, rankAt } = await read();
    const first = rankAt(0) !== 1 && rows[0];
    const last = rows.length > limit && rows[limit - 1];
    const body = {
      board,
      entries: rows.slice(0, limit).map(({ entry }, index) => ({ rank: rankAt(index), ...entry })),
      nextCursor: last ? writeCursor(list, `${rankAt(limit - 1)} ${last.sortKey}`) : null,
      previousCursor: first ? writeCursor(list, `${rankAt(0)} ${first.sortKey} <`) : null,
    };
    const etag = `"${digest(JSON.stringify(body)).slice(0, 22)}"`;
    // CloudFront may keep a public page for a few seconds; a browser always asks again.
    // It may not fall back on an older one when the hall fails, since the room may have become private.
    const headers = { etag, "cache-control": "public, max-age=0, s-maxage=3, stale-if-error=0" };
    return has(etag) ? { status: 304, headers } : { headers, body };
  },

  "OPTIONS /api/leaderboard": async () => ({ status: 204 }),
};
