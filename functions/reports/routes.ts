import { showMe } from "../../shared/api/replies/players.ts";
import type { ReportedPlayer } from "../../shared/api/routes/reports.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Scored } from "../../shared/contests/places.ts";
import { isoTime } from "../../shared/core/times.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { pageOfHistory } from "../account/history.ts";
import { currentContest } from "../contests/progress.ts";
import { findRealTables } from "../contests/real-dice.ts";
import { allOf } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { withDeadlinesApplied } from "../matches/deadlines.ts";
import { playerNamed } from "../players/names.ts";
import { findActivePlayer, membersOf } from "../players/store.ts";
import { contestRowsOf } from "./contest-rows.ts";

const PLAYERS_AT_ONCE = 8;
/** A page ends early once it has read this many rows of history. */
const ROWS_IN_A_PAGE = 10_000;

async function currentMember(services: Services, room: Room, name: string): Promise<Player> {
  const player = await playerNamed(services.store, name, room.id);
  return (await withDeadlinesApplied(services, player)) ?? player;
}

/** It has no `shown` for someone who is being removed. */
async function reportOn(
  services: Services,
  contest: Contest,
  playerId: string,
): Promise<{ shown?: ReportedPlayer; rowsRead: number }> {
  const player = await findActivePlayer(services.store, playerId);
  if (!player) return { rowsRead: 0 };
  const { rows, rowsRead, isComplete } = await contestRowsOf(services.store, player, contest);
  const shown = {
    name: player.name,
    played: rows.length,
    wins: rows.filter(({ won }) => won).length,
    matches: rows.map(({ matchId }) => matchId),
    results: rows.map(({ matchId, game, won, draw = false, score }) => ({ matchId, game, won, draw, score })),
    ...(!isComplete && { incomplete: true }),
  };
  return { shown, rowsRead };
}

/** A real table leaves no match in anyone's history, so its figures come from the contest. */
async function reportWithoutMatches(
  services: Services,
  scores: Scored[],
  playerId: string,
): ReturnType<typeof reportOn> {
  const player = await findActivePlayer(services.store, playerId);
  const { played = 0, score: wins = 0 } = scores.find((each) => each.playerId === playerId) ?? {};
  return { shown: player && { name: player.name, played, wins, matches: [], results: [] }, rowsRead: 0 };
}

export const reportRoutes = {
  async "GET /api/contests/{id}/report"({ contest: stored, query: { limit, cursor } }, services) {
    const list = `report.${stored.id}`;
    const after = cursor === undefined ? undefined : readCursor(cursor, list, /^[\w.#]{1,200}$/);
    const contest = (await currentContest(services, stored.id)) ?? stored;
    const members = await membersOf(services.store, contest.room, limit + 1, after);
    const realScores = findRealTables(services, contest)?.scoresOf(contest);
    const report = ({ id }: { id: string }): ReturnType<typeof reportOn> =>
      realScores ? reportWithoutMatches(services, realScores, id) : reportOn(services, contest, id);
    const players: ReportedPlayer[] = [];
    let [done, rowsRead] = [0, 0];
    while (done < Math.min(limit, members.length) && rowsRead < ROWS_IN_A_PAGE) {
      const batch = members.slice(done, Math.min(limit, done + PLAYERS_AT_ONCE));
      for (const each of await allOf(batch.map(report))) {
        if (each.shown) players.push(each.shown);
        rowsRead += each.rowsRead;
      }
      done += batch.length;
    }
    const last = done < members.length && members[done - 1];
    return { body: { players, nextCursor: last ? writeCursor(list, last.sortKey) : null } };
  },

  async "GET /api/rooms/{id}/history"({ room, query }, services) {
    return { body: await pageOfHistory(services, await currentMember(services, room, query.player), query) };
  },

  async "GET /api/rooms/{id}/record"({ room, query }, services) {
    const player = await currentMember(services, room, query.player);
    const { registeredAt, code, rolls } = player;
    return {
      body: { ...showMe(player), registeredAt: isoTime(registeredAt), hasCard: !!code, rolls: rolls?.counts ?? {} },
    };
  },
} satisfies Partial<Handlers>;
