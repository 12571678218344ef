import { showStanding, showSummary } from "../../shared/api/replies/contests.ts";
import { joinCodeOf } from "../../shared/api/replies/rooms.ts";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { type ContestSummary, screenKeyOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { playerIdIn, type Room, seasonIn } from "../../shared/rooms/room.ts";
import { authenticate } from "../access/players.ts";
import { enter } from "../contests/entering.ts";
import { findTable } from "../contests/finding.ts";
import { advance, advanceById } from "../contests/progress.ts";
import { contestOfPlayer } from "../contests/record.ts";
import { contestsOfSeason, seasonStandings, showContest } from "../contests/standings.ts";
import type { Hall } from "../hall.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { currentPlayer } from "../ledger.ts";
import { placeInList } from "../store/contest-items.ts";

/** A list shows no contest as running whose time is up. */
function upToDate(hall: Hall, listed: ContestSummary[]): Promise<ContestSummary[]> {
  return Promise.all(
    listed.map(async (summary) => {
      const isDue = summary.status === "playing" && (summary.endsAt ?? 0) <= hall.now();
      const status = isDue ? (await advanceById(hall, summary.id))?.status : undefined;
      return status ? { ...summary, status } : summary;
    }),
  );
}

export async function showSeason(
  hall: Hall,
  room: Room,
  number = seasonIn(room),
): Promise<ReplyOf<"GET /api/rooms/{id}/season">> {
  const contests = await upToDate(hall, await contestsOfSeason(hall, room.id, number));
  return { number, latest: seasonIn(room), standings: (await seasonStandings(hall, contests)).map(showStanding) };
}

export const contestRoutes = {
  async "GET /api/contests/{id}"({ contest, room, reader, query: { limit, cursor, player, screen } }, hall) {
    if (screen !== undefined && reader.kind !== "screen")
      throw new Refusal("unauthorized", "This big-screen link does not work. Ask the host for a new one.");
    const from = cursor === undefined ? 0 : Number(readCursor(cursor, contest.id, /^\d{1,5}$/));
    const playerId = player === undefined ? undefined : playerIdIn(room.id, player);
    const shown = await showContest(hall, await advance(hall, contest), { from, limit, playerId });
    if (reader.kind !== "host" && reader.kind !== "screen") return { body: shown };

    const joinCode = room.open && shown.status !== "finished" ? joinCodeOf(hall, room) : null;
    return { body: { ...shown, joinCode, screenKey: reader.kind === "host" ? screenKeyOf(contest, room) : undefined } };
  },

  async "POST /api/contests/{id}/join"({ param, key }, hall) {
    const player = await authenticate(hall, key);
    const contest = await enter(hall, await contestOfPlayer(hall, param, player), [player.id]);
    return { body: await showContest(hall, await advance(hall, contest), { playerId: player.id }) };
  },

  async "POST /api/contests/{id}/tables"({ param, key, body }, hall) {
    return { body: await findTable(hall, param, await currentPlayer(hall, key), body) };
  },

  async "GET /api/rooms/{id}/contests"({ room, query: { limit, cursor } }, hall) {
    const after = cursor === undefined ? undefined : readCursor(cursor, "contests", /^\d{16}\.[0-9a-f]{32}$/);
    const listed = await hall.store.contests.inRoom(room.id, limit + 1, after);
    const last = listed.length > limit && listed[limit - 1];
    const contests = (await upToDate(hall, listed.slice(0, limit))).map(showSummary);
    return { body: { contests, nextCursor: last ? writeCursor("contests", placeInList(last)) : null } };
  },

  async "GET /api/rooms/{id}/season"({ room, query }, hall) {
    return { body: await showSeason(hall, room, query.number) };
  },
} satisfies Partial<Handlers<"matches">>;
