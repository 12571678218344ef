// Deleting a room, as a job in stages. The items that lead to others go last, so every stage can be run again.

import { Refusal } from "../../shared/core/refusal.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import { lastRowOf } from "../../shared/players/player.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { seasonsPartition } from "../contests/season-totals.ts";
import { contestIdsIn, deleteSomeOfContest } from "../contests/store.ts";
import { allOf } from "../core/batches.ts";
import type { Step, Unfinished } from "../core/jobs.ts";
import { workOn } from "../core/jobs.ts";
import type { Services } from "../core/services.ts";
import { matchIdsIn, matchKey } from "../matches/store.ts";
import { directoryPlace } from "../players/directory.ts";
import {
  countMembers,
  erasePlayer,
  findPlayer,
  historyKey,
  membersOf,
  namesPartition,
  readHistory,
} from "../players/store.ts";
import { contentsPartition, idsInContents } from "../rooms/contents.ts";
import { eraseRoom, findRoom, saveRoom } from "../rooms/store.ts";
import type { Store } from "../store/store.ts";
import { deleteAll } from "../store/store.ts";
import { replaceKeyOf } from "./keys.ts";
import { announceToRoom } from "./rooms.ts";

export const DELETION = "deletion";

const MEMBERS_IN_A_STEP = 16;
const HISTORY_ROWS_IN_A_STEP = 10;
const ITEMS_IN_A_STEP = 200;
const MOST_COUNTED = 100_000;

/** A step of one stage. It gives undefined once the stage has nothing left to do. */
type Stage = (services: Services, roomId: string, after?: string) => Promise<Step<string> | undefined>;

const MORE_TO_DO = { cursor: "", did: 0 };

const deleteMatches = (store: Store, ids: Iterable<string>): Promise<void> =>
  deleteAll(store, [...new Set(ids)].map(matchKey));

/** Once the players are locked out, no match or entrant can be added. */
const lockOutMembers: Stage = async (services, roomId, after) => {
  const members = await membersOf(services.store, roomId, MEMBERS_IN_A_STEP, after);
  await allOf(
    members.map(async ({ id }) => {
      const player = await findPlayer(services.store, id);
      if (player && !player.removing) await replaceKeyOf(services, player, { removing: true });
    }),
  );
  const last = members.at(-1);
  return last && { cursor: last.sortKey, did: members.length };
};

const deleteContests: Stage = async ({ store }, roomId, after = "") => {
  const [id] = [...(await contestIdsIn(store, roomId))].filter((each) => each > after).sort();
  if (id) return { cursor: (await deleteSomeOfContest(store, id, ITEMS_IN_A_STEP)) ? id : after, did: 0 };
};

/** Deletes a member's newest matches with their rows. Once there are no more, it erases the member, and gives true. */
async function eraseSomeOfMember(store: Store, room: string, id: string): Promise<boolean> {
  // The open match goes first, so that no deadline can settle it, and add a row.
  const seated = await findPlayer(store, id);
  for (const matchId of [seated?.matchId, seated?.leftMatchId]) if (matchId) await store.delete(matchKey(matchId));
  const rows = seated ? await readHistory(store, id, lastRowOf(seated), HISTORY_ROWS_IN_A_STEP) : [];
  // Not in one transaction, which would conflict with that of another member who sat at the same table.
  await allOf(rows.filter(isMatchRow).map(({ matchId }) => store.delete(matchKey(matchId))));
  const isLast = rows.length < HISTORY_ROWS_IN_A_STEP;
  const rowKeys = rows.map(({ number }) => historyKey(id, number));
  await (isLast ? erasePlayer(store, seated ?? { id, room }, { withRoom: true }) : deleteAll(store, rowKeys));
  return isLast;
}

const eraseMembers: Stage = async ({ store }, roomId) => {
  const members = await membersOf(store, roomId, MEMBERS_IN_A_STEP);
  const erased = await allOf(members.map(({ id }) => eraseSomeOfMember(store, roomId, id)));
  return members.length ? { cursor: "", did: erased.filter(Boolean).length } : undefined;
};

/** Deletes the matches that were in no member's history. */
const deleteOtherMatches: Stage = async ({ store }, roomId, after = "") => {
  const listed = await allOf([
    matchIdsIn(store, roomId),
    idsInContents(store, roomId, "cancelled"),
    idsInContents(store, roomId, "unseated"),
  ]);
  const left = listed.flat().filter((id) => id > after);
  const batch = left.sort().slice(0, ITEMS_IN_A_STEP);
  await deleteMatches(store, batch);
  return batch.length ? { cursor: batch.at(-1) as string, did: 0 } : undefined;
};

const deleteListsAndTotals: Stage = async ({ store }, roomId) => {
  const lists = [namesPartition(roomId), seasonsPartition(roomId), contentsPartition(roomId)];
  for (const partition of [directoryPlace(roomId).partition, ...lists]) {
    const items = await store.query({ partition }, ITEMS_IN_A_STEP);
    await deleteAll(store, items);
    if (items.length === ITEMS_IN_A_STEP) return MORE_TO_DO;
  }
};

const STAGES = [lockOutMembers, deleteContests, eraseMembers, deleteOtherMatches, deleteListsAndTotals];

/** From here on, no player or contest can be added. */
async function closeRoom(services: Services, id: string): Promise<void> {
  const room = await findRoom(services.store, id);
  if (room && !room.deleting) await saveRoom(services.store, room, { deleting: true, open: false });
  await announceToRoom(services, id);
}

/** It also clears whatever is left of a room that is itself gone. */
export async function deleteRoom(services: Services, id: string): Promise<Unfinished | undefined> {
  if (id === MAIN_ROOM) throw new Refusal("invalid_request", "The main hall cannot be deleted.");
  if (!isRoomId(id)) return;
  return workOn<{ stage: number; after?: string }>(services, {
    kind: DELETION,
    id,
    isSwept: true,
    // Each member is locked out, and later erased. The last thing is the room itself.
    size: async () => 2 * (await countMembers(services.store, id, MOST_COUNTED)) + 1,
    async step(timed, cursor) {
      if (!cursor) await closeRoom(timed, id);
      const { stage, after } = cursor ?? { stage: 0 };
      const work = STAGES[stage];
      if (!work) return void (await eraseRoom(timed.store, id));
      const step = await work(timed, id, after);
      return step ? { cursor: { stage, after: step.cursor }, did: step.did } : { cursor: { stage: stage + 1 }, did: 0 };
    },
  });
}
