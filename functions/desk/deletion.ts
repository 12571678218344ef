import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { contestIdsIn, deleteContest } from "../contests/store.ts";
import { inBatches } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { matchIdsIn, matchKey } from "../matches/store.ts";
import { erasePlayer, findPlayer, membersOf } from "../players/store.ts";
import { idsInContents } from "../rooms/contents.ts";
import { eraseRoom, findRoom, saveRoom } from "../rooms/store.ts";
import { replaceKey } from "./keys.ts";
import { matchesNamedBy } from "./removal.ts";
import { announceToRoom } from "./rooms.ts";

const AT_ONCE = 16;

async function lockOut(services: Services, playerId: string): Promise<Player | undefined> {
  const player = await findPlayer(services.store, playerId);
  return !player || player.removing ? player : (await replaceKey(services, playerId, { removing: true })).player;
}

/**
 * The items that lead to others are deleted last, so a deletion that was cut short can be run again.
 * It also clears whatever is left of a room that is itself gone.
 */
export async function deleteRoom(services: Services, id: string): Promise<void> {
  const { store } = services;
  if (id === MAIN_ROOM) throw new Refusal("invalid_request", "The main hall cannot be deleted.");
  if (!isRoomId(id)) return;
  // From here no player or contest can be added, and once the players are locked out, no match or entrant either.
  const room = await findRoom(store, id);
  if (room && !room.deleting) await saveRoom(store, room, { deleting: true, open: false });
  await announceToRoom(services, id);

  const members = await membersOf(store, id);
  const players: Player[] = [];
  await inBatches(members, AT_ONCE, async (member) => {
    const player = await lockOut(services, member.id);
    if (player) players.push(player);
  });
  await inBatches(await contestIdsIn(services.store, id), AT_ONCE, (contestId) => deleteContest(store, contestId));

  const matchIds = await matchIdsIn(store, id);
  await inBatches(players, AT_ONCE, async (player) => matchIds.push(...(await matchesNamedBy(services, player))));
  for (const kind of ["cancelled", "unseated"] as const) matchIds.push(...(await idsInContents(store, id, kind)));
  await inBatches(new Set(matchIds), AT_ONCE, (matchId) => store.delete(matchKey(matchId)));

  await inBatches(members, AT_ONCE, (member) => erasePlayer(store, { id: member.id, room: id }, { withRoom: true }));
  await eraseRoom(store, id, room?.code);
}
