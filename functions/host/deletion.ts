import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { replaceKey } from "./keys.ts";
import { contestIdsIn, matchesNamedBy } from "./removal.ts";
import { announceToRoom } from "./rooms.ts";

const AT_ONCE = 16;

async function lockOut(hall: Hall, playerId: string): Promise<Player | undefined> {
  const player = await hall.store.player(playerId);
  return !player || player.removing ? player : (await replaceKey(hall, playerId, { removing: true })).player;
}

/**
 * Each step finds its work through what a later one deletes, so a deletion that was cut short can be run again.
 * It also clears whatever is left of a room that is itself gone.
 */
export async function deleteRoom(hall: Hall, id: string): Promise<void> {
  const { store } = hall;
  if (id === MAIN_ROOM) throw new Refusal("invalid_request", "The main hall cannot be deleted.");
  if (!isRoomId(id)) return;
  // From here no player or contest can be added, and once the players are locked out, no match or entrant either.
  const room = await store.rooms.get(id);
  if (room && !room.deleting) await store.rooms.change(room, { deleting: true, open: false });
  await announceToRoom(hall, id);

  const members = await store.rooms.members(id);
  const players: Player[] = [];
  await inBatches(members, AT_ONCE, async (member) => {
    const player = await lockOut(hall, member.id);
    if (player) players.push(player);
  });
  await inBatches(await contestIdsIn(hall, id), AT_ONCE, (contestId) => store.contests.delete(contestId));

  const matchIds = await store.rooms.matchIds(id);
  await inBatches(players, AT_ONCE, async (player) => matchIds.push(...(await matchesNamedBy(hall, player))));
  for (const kind of ["cancelled", "unseated"] as const) matchIds.push(...(await store.rooms.contents(id, kind)));
  await inBatches(new Set(matchIds), AT_ONCE, (matchId) => store.rooms.deleteMatch(matchId));

  await inBatches(members, AT_ONCE, (member) => store.erasePlayer({ id: member.id, room: id }, { withRoom: true }));
  await store.rooms.delete(id, room?.code);
}
