import { showMe, showPlayer } from "../../shared/api/replies/players.ts";
import { LONGEST_DAY } from "../../shared/core/time-zones.ts";
import { inZoneOf, isMatchRow, topUp, withMatchesCounted } from "../../shared/players/history.ts";
import type { GameTotals, Player } from "../../shared/players/player.ts";
import { inPublic, totalsOf } from "../../shared/players/player.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { advanceContest } from "../contests/progress.ts";
import type { Services } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";
import { currentPlayer } from "../matches/deadlines.ts";
import { authenticate } from "../players/auth.ts";
import { directoryChange } from "../players/directory.ts";
import { playerNamed } from "../players/names.ts";
import { playerChange, playerWrites, readHistory, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { findRoom, requireRoom } from "../rooms/store.ts";
import { pageOfHistory } from "./history.ts";

export const ROWS_COUNTED_AT_ONCE = 1000;

/** Adds one batch of the history's older rows to the totals, and saves them, so that no row is counted twice. */
async function countOlderRows({ store }: Services, player: Player): Promise<GameTotals> {
  const before = totalsOf(player);
  if (!before.uncounted) return before;
  const rows = await readHistory(store, player.id, before.uncounted, ROWS_COUNTED_AT_ONCE);
  const totals = withMatchesCounted({ ...before, uncounted: (rows.at(-1)?.number ?? 1) - 1 }, rows.filter(isMatchRow));
  await store.write(playerWrites(updateOf(player, { totals })));
  return totals;
}

/** The room's zone may have changed since a top-up. It is read only while that can matter. */
async function inRoomsZone({ store, now }: Services, player: Player): Promise<Player> {
  const isRecent = now() - (player.toppedUpAt ?? -Infinity) < LONGEST_DAY;
  const room = isRecent && (await findRoom(store, roomOf(player)));
  return room ? inZoneOf(room.rules, player) : player;
}

export const accountRoutes = {
  async "GET /api/players/{name}"({ param, room, reader }, services) {
    const player = await playerNamed(services.store, param, room.id);
    return { body: showPlayer(reader.kind === "host" || reader.id === player.id ? player : inPublic(player)) };
  },

  async "GET /api/me"({ key }, services) {
    const player = await currentPlayer(services, key);
    // The contest's next round may be due, which would seat them.
    if (player.partyId) await advanceContest(services, player.partyId);
    const latest = player.partyId ? await authenticate(services, key) : player;
    return { body: showMe(await inRoomsZone(services, latest)) };
  },

  async "GET /api/me/history"({ key, query }, services) {
    return { body: await pageOfHistory(services, await currentPlayer(services, key), query) };
  },

  async "GET /api/me/games"({ key }, services) {
    const { games, uncounted } = await countOlderRows(services, await currentPlayer(services, key));
    return {
      body: { games: Object.entries(games).map(([game, total]) => ({ game, ...total })), complete: !uncounted },
    };
  },

  async "POST /api/me/top-up"({ key }, services) {
    const before = await currentPlayer(services, key);
    const { rules } = await requireRoom(services.store, roomOf(before));
    const { player, row } = topUp(before, rules, services.now());
    const update = { ...updateOf(before, player), row };
    await commit(services, [playerChange(update), await directoryChange(services, [update])]);
    return { body: showPlayer(player) };
  },
} satisfies Partial<Handlers>;
