import { showRow } from "../../shared/api/replies/players.ts";
import type { QueryOf, ReplyOf } from "../../shared/api/routes/index.ts";
import { type HistoryRow, isMatchRow } from "../../shared/players/history.ts";
import { lastRowOf, type Player } from "../../shared/players/player.ts";
import type { Services } from "../core/services.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import { readHistory } from "../players/store.ts";

/** Up to `count` rows, newest first from the one numbered `from`. Gifts and top-ups count only with `all`. */
async function rowsOf(
  { store }: Services,
  player: Player,
  from: number,
  count: number,
  all: boolean,
): Promise<HistoryRow[]> {
  const rows: HistoryRow[] = [];
  for (let next = from; rows.length < count; next -= count) {
    const page = await readHistory(store, player.id, next, count);
    rows.push(...page.filter((row) => all || isMatchRow(row)));
    if (page.length < count || next <= count) break;
  }
  return rows;
}

export async function pageOfHistory(
  services: Services,
  player: Player,
  { cursor, limit, all }: QueryOf<"GET /api/me/history">,
): Promise<ReplyOf<"GET /api/me/history">> {
  const newest = lastRowOf(player);
  const from = cursor === undefined ? newest : Number(readCursor(cursor, "history", /^\d{1,15}$/));
  const rows = await rowsOf(services, player, Math.min(from, newest), limit + 1, all === "true");
  const next = rows[limit];
  return { entries: rows.slice(0, limit).map(showRow), nextCursor: next ? writeCursor("history", next.number) : null };
}
