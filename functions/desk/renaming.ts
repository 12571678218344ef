// Correcting a name. One write changes all that finds or recognizes the player. A job then mends their older records.
// A cancelled match that is not in their history keeps the old name.

import type { JobProgress } from "../../shared/api/replies/fields.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Match } from "../../shared/matches/match.ts";
import { belongsTo, changeSeat } from "../../shared/matches/match.ts";
import { readName } from "../../shared/names/rules.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { lastRowOf, nameIdOf, namingOf } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { formatOf } from "../contests/progress.ts";
import { renameInSeasons } from "../contests/season-totals.ts";
import { contestIdsIn, findContest } from "../contests/store.ts";
import { scheduledMatchIdsOf } from "../contests/taking-part.ts";
import { allOf } from "../core/batches.ts";
import type { Job, Unfinished } from "../core/jobs.ts";
import { restartWrite, workOn } from "../core/jobs.ts";
import type { Services } from "../core/services.ts";
import { inspectMatch } from "../matches/inspect.ts";
import { matchChange } from "../matches/save-match.ts";
import { directoryRenaming } from "../players/directory.ts";
import { findNamed, nameNotFound } from "../players/names.ts";
import { findActivePlayer, isRequestDone, nameItem, playerChange, readHistory, updateOf } from "../players/store.ts";
import type { Change } from "../push/announce.ts";
import { announceChange, commit, commitAndDelete } from "../push/announce.ts";
import { roomItem } from "../rooms/store.ts";
import { retryConflicts } from "../store/retry.ts";
import { refuseIfHalfRemoved } from "./removal.ts";

export const RENAMING = "renaming";

const CONTESTS_IN_A_STEP = 4;
const HISTORY_ROWS_IN_A_STEP = 16;

/** The contests are mended first, in the order of their ids, and then the history's matches, newest first. */
type Cursor = { afterContest: string } | { row: number };

/** Empty if the seat has the name already, or the match is gone or malformed. */
async function seatRenaming(services: Services, matchId: string | null, { id, name }: Player): Promise<Change[]> {
  const isStale = ({ seats }: Match): boolean => seats.some((seat) => belongsTo(seat, id) && seat.name !== name);
  const before = matchId ? (await inspectMatch(services, matchId)).match : undefined;
  return before && isStale(before) ? [matchChange(services, { before, after: changeSeat(before, id, { name }) })] : [];
}

async function renameSeats(services: Services, matchIds: string[], player: Player): Promise<void> {
  async function renameSeat(matchId: string): Promise<void> {
    const changes = await seatRenaming(services, matchId, player);
    if (changes.length) await commit(services, changes);
  }
  await allOf(matchIds.map((id) => retryConflicts(services.store, () => renameSeat(id))));
}

async function renameInContest(services: Services, contestId: string, player: Player): Promise<void> {
  const contest = await findContest(services.store, contestId);
  if (!contest) return;
  await formatOf(services, contest).rename(services, contest, player);
  await renameSeats(services, scheduledMatchIdsOf(services, contest, player.id), player);
}

/** The job stores no name: each step reads the player's. Seasons are counted from contests, and so are mended after them. */
const renamingJob = ({ store }: Services, id: string): Job<Cursor> => ({
  kind: RENAMING,
  id,
  isSwept: true,
  async size() {
    const player = await findActivePlayer(store, id);
    return player ? (await contestIdsIn(store, roomOf(player))).size + lastRowOf(player) : 0;
  },
  async step(services, cursor = { afterContest: "" }) {
    const { store } = services;
    const player = await findActivePlayer(store, id);
    if (!player) return;
    if ("row" in cursor) {
      const rows = await readHistory(store, id, cursor.row, HISTORY_ROWS_IN_A_STEP);
      const matchIds = rows.filter(isMatchRow).map(({ matchId }) => matchId);
      await renameSeats(services, matchIds, player);
      const row = cursor.row - HISTORY_ROWS_IN_A_STEP;
      return row > 0 ? { cursor: { row }, did: rows.length } : undefined;
    }
    const room = roomOf(player);
    const left = [...(await contestIdsIn(store, room))].filter((each) => each > cursor.afterContest).sort();
    const batch = left.slice(0, CONTESTS_IN_A_STEP);
    await allOf(batch.map((each) => retryConflicts(store, () => renameInContest(services, each, player))));
    if (batch.length < left.length) return { cursor: { afterContest: batch.at(-1) as string }, did: batch.length };
    await renameInSeasons(store, room, player);
    await announceChange(services, { follow: "contests", room });
    return { cursor: { row: lastRowOf(player) }, did: batch.length };
  },
});

export const renameInRecords = (services: Services, playerId: string): Promise<Unfinished | undefined> =>
  workOn(services, renamingJob(services, playerId));

async function saveName(
  services: Services,
  room: Room,
  before: Player,
  name: string,
  requestId?: string,
): Promise<Player> {
  const update = updateOf(before, { ...namingOf(room.id, before.id, name), formerNameId: nameIdOf(before) });
  const { after } = update;
  // The room is written too, since its version is in the ETag of the daily's board.
  const newerRoom = { item: roomItem({ ...room, version: room.version + 1 }), seen: room.version };
  const job = await restartWrite(services, renamingJob(services, after.id));
  const changes: Change[] = [
    playerChange({ ...update, requestId }),
    ...(await seatRenaming(services, after.matchId, after)),
    await directoryRenaming(services, before, after),
    { writes: [newerRoom, job], topics: [{ follow: "board", room: room.id }] },
  ];
  if (nameIdOf(after) === nameIdOf(before)) await commit(services, changes);
  else await commitAndDelete(services, changes, nameItem(before));
  return after;
}

interface Correction {
  name: string;
  rename: string;
  requestId?: string;
}

/** Gives the player under their new name. A repeat changes nothing. */
async function correctName(services: Services, room: Room, { name, rename, requestId }: Correction): Promise<Player> {
  const { store } = services;
  const wanted = readName(rename);
  const [player, holder] = await Promise.all([findNamed(store, room.id, name), findNamed(store, room.id, wanted)]);
  if (holder && requestId && (await isRequestDone(store, holder.id, requestId))) return holder;
  if (!player) {
    if (holder?.name === wanted && holder.formerNameId === playerIdIn(room.id, name)) return holder;
    throw nameNotFound();
  }
  refuseIfHalfRemoved(player);
  if (player.name === wanted) return player;
  if (holder && holder.id !== player.id) throw new Refusal("name_taken", `The name ${holder.name} is taken.`);
  if (room.barred.includes(playerIdIn(room.id, wanted)))
    throw new Refusal("name_barred", `${wanted} was removed from this room. Let that name back first.`);
  return saveName(services, room, player, wanted, requestId);
}

/** With `progress`, the name has changed but some records still lack it. A repeat, or else the sweeper, mends those. */
export async function renamePlayer(
  services: Services,
  room: Room,
  correction: Correction,
): Promise<{ player: Player; progress?: JobProgress }> {
  if (room.id === MAIN_ROOM) throw new Refusal("invalid_request", "Names in the main hall are permanent.");
  const player = await correctName(services, room, correction);
  return { player, progress: (await renameInRecords(services, player.id))?.progress };
}
