import { showMe, showPlayer, showRow } from "../../shared/api/replies/players.ts";
import { type HistoryRow, isMatchRow, topUp, withRows } from "../../shared/players/history.ts";
import { type GameTotals, lastRowOf, type Player, totalsOf } from "../../shared/players/player.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { authenticate } from "../access/players.ts";
import { nudge } from "../contests/progress.ts";
import { diceLab } from "../dice-lab/counts.ts";
import type { Hall } from "../hall.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { changePlayer, currentPlayer } from "../ledger.ts";
import { saveAndAnnounce } from "../push/announce.ts";
import { playerNamed, roomWithId } from "../rooms.ts";
import { entranceRoutes } from "./entrance.ts";

/** Up to `count` rows, newest first from the one numbered `from`. Gifts and top-ups count only with `all`. */
async function rowsOf(
  { store }: Hall,
  player: Player,
  from: number,
  count: number,
  all: boolean,
): Promise<HistoryRow[]> {
  const rows: HistoryRow[] = [];
  for (let next = from; rows.length < count; next -= count) {
    const page = await store.history(player.id, next, count);
    rows.push(...page.filter((row) => all || isMatchRow(row)));
    if (page.length < count || next <= count) break;
  }
  return rows;
}

export const ROWS_COUNTED_AT_ONCE = 1000;

/** Adds a part of the history that is older than the totals, and saves that, so no row is counted twice. */
async function countOlderRows({ store }: Hall, player: Player): Promise<GameTotals> {
  const before = totalsOf(player);
  if (!before.uncounted) return before;
  const rows = await store.history(player.id, before.uncounted, ROWS_COUNTED_AT_ONCE);
  const totals = withRows({ ...before, uncounted: (rows.at(-1)?.number ?? 1) - 1 }, rows.filter(isMatchRow));
  await store.save([changePlayer(player, { totals })]);
  return totals;
}

export const playerRoutes: Handlers<"players"> = {
  ...entranceRoutes,

  async "GET /api/players/{name}"({ param, room }, hall) {
    return { body: showPlayer(await playerNamed(hall, param, room.id)) };
  },

  async "GET /api/rooms/{id}/dice"({ room, query }, hall) {
    return { body: await diceLab(hall, room, query) };
  },

  async "GET /api/me"({ key }, hall) {
    const player = await currentPlayer(hall, key);
    if (!player.partyId) return { body: showMe(player) };
    // Their next table may be due.
    await nudge(hall, player.partyId);
    return { body: showMe(await authenticate(hall, key)) };
  },

  async "GET /api/me/history"({ key, query: { cursor, limit, all } }, hall) {
    const player = await currentPlayer(hall, key);
    const newest = lastRowOf(player);
    const from = cursor === undefined ? newest : Number(readCursor(cursor, "history", /^\d{1,15}$/));
    const rows = await rowsOf(hall, player, Math.min(from, newest), limit + 1, all === "true");
    const next = rows[limit];
    const nextCursor = next ? writeCursor("history", next.number) : null;
    return { body: { entries: rows.slice(0, limit).map(showRow), nextCursor } };
  },

  async "GET /api/me/games"({ key }, hall) {
    const { games, uncounted } = await countOlderRows(hall, await currentPlayer(hall, key));
    return {
      body: { games: Object.entries(games).map(([game, total]) => ({ game, ...total })), complete: !uncounted },
    };
  },

  async "POST /api/me/top-up"({ key }, hall) {
    const before = await currentPlayer(hall, key);
    const { rules } = await roomWithId(hall, roomOf(before));
    const { player, row } = topUp(before, rules, hall.now());
    await saveAndAnnounce(hall, [{ ...changePlayer(before, player), row }]);
    return { body: showPlayer(player) };
  },
};
