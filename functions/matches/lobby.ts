import { showMatch } from "../../shared/api/replies/matches.ts";
import type { QueryOf, ReplyOf } from "../../shared/api/routes/index.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import { dueAt } from "../../shared/matches/deadlines.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, reportWithoutEvents } from "../../shared/matches/match.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import { findReadableMatch, matchesByStatus } from "./store.ts";

/** One page of a room's public matches: those that wait for players, or those in play. */
export async function listTables(
  services: Services,
  room: string,
  { cursor, limit, order, status }: QueryOf<"GET /api/matches">,
): Promise<ReplyOf<"GET /api/matches">> {
  const list = inRoom(room, status === "waiting" ? "lobby" : status);
  // A waiting table that is overdue is as good as cancelled, but a match in play goes on.
  const dueAfter = status === "waiting" ? services.now() : 0;
  const sortKey = cursor === undefined ? undefined : readCursor(cursor, list, /^\d{16}\.[0-9a-f]{32}$/);
  const beyond =
    order === "oldest"
      ? ({ is: ">", key: sortKey ?? ascending(dueAfter + 1) } as const)
      : ({ is: "<", key: sortKey ?? ascending(Number.MAX_SAFE_INTEGER) } as const);
  const listed = await matchesByStatus(services.store, room, status, { limit: limit + 1, beyond });
  // The index may lag, so each match is read and checked.
  const stored = await Promise.all(listed.slice(0, limit).map(({ id }) => findReadableMatch(services.store, id)));
  const current = stored.filter(
    (match): match is Match => match?.status === status && match.public && dueAt(match) > dueAfter,
  );
  const matches = current.map((match) => showMatch(gameOf(services.games, match), reportWithoutEvents(match)));
  const last = listed.length > limit && listed[limit - 1];
  const nextCursor = last ? writeCursor(list, last.sortKey) : null;
  return { matches: matches.filter(({ playable }) => playable), nextCursor };
}
