import { showPlayer } from "../../shared/api/replies/players.ts";
import type { MemberReply } from "../../shared/api/replies/rooms.ts";
import { grant } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Services } from "../core/services.ts";
import { findPlayer, isRequestDone, membersOf, playerChange, playerNamed, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { newSignInCode } from "../rooms/codes.ts";
import { replaceKeyOf } from "./keys.ts";

/** The most players that the desk lists. Any others can be found only by their exact name. */
const MOST_LISTED = 5000;

export function showMember(player: Player): MemberReply {
  return { ...showPlayer(player), playing: player.matchId !== null, code: player.code };
}

const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The ids of the room's players whose names hold `search`, in the order of their names. */
export async function findMembers({ store }: Services, room: Room, search = ""): Promise<string[]> {
  const members = await membersOf(store, room.id, MOST_LISTED);
  const found = members.filter(({ name }) => withoutAccents(name).includes(withoutAccents(search)));
  const ids = found.sort((one, other) => one.name.localeCompare(other.name, "en")).map(({ id }) => id);
  const unlisted = search && members.length === MOST_LISTED && (await findPlayer(store, playerIdIn(room.id, search)));
  return unlisted && !ids.includes(unlisted.id) ? [unlisted.id, ...ids] : ids;
}

/**
 * If this request has been carried out already, gives the player as they now are. Of two copies that arrive together, one
 * loses the conditional write, is run again, and ends here.
 */
async function afterEarlierRun(services: Services, player: Player, requestId?: string): Promise<Player | undefined> {
  const isDone =
    requestId && (requestId === player.lastGiftId || (await isRequestDone(services.store, player.id, requestId)));
  return isDone ? playerNamed(services.store, player.name, roomOf(player)) : undefined;
}

export async function giveChips(
  services: Services,
  player: Player,
  chips: number,
  requestId?: string,
): Promise<Player> {
  const earlier = await afterEarlierRun(services, player, requestId);
  if (earlier) return earlier;
  const given = grant(player, "gift", chips, services.now(), requestId);
  const update = updateOf(player, given.player);
  await commit(services, [playerChange({ ...update, row: given.row })]);
  return update.after;
}

export async function replaceCard(services: Services, player: Player, requestId?: string): Promise<Player> {
  const earlier = await afterEarlierRun(services, player, requestId);
  return earlier ?? (await replaceKeyOf(services, player, { code: newSignInCode(services) }, requestId)).player;
}
