import { showPlayer } from "../../shared/api/replies/players.ts";
import type { MemberReply } from "../../shared/api/replies/rooms.ts";
import { grant } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { playerIdIn, type Room } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Hall } from "../hall.ts";
import { changePlayer } from "../ledger.ts";
import { saveAndAnnounce } from "../push/announce.ts";
import { playerNamed } from "../rooms.ts";
import { replaceKeyOf } from "./keys.ts";
import { newSignInCode } from "./roster.ts";

/** In a larger room, the rest are found by their whole name. */
const MOST_LISTED = 5000;

export function showMember(player: Player): MemberReply {
  return { ...showPlayer(player), playing: player.matchId !== null, code: player.code };
}

const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The ids of the room's players whose names hold `search`, in the order of their names. */
export async function findMembers({ store }: Hall, room: Room, search = ""): Promise<string[]> {
  const members = await store.rooms.members(room.id, MOST_LISTED);
  const found = members.filter(({ name }) => withoutAccents(name).includes(withoutAccents(search)));
  const ids = found.sort((one, other) => one.name.localeCompare(other.name, "en")).map(({ id }) => id);
  const unlisted = search && members.length === MOST_LISTED && (await store.player(playerIdIn(room.id, search)));
  return unlisted && !ids.includes(unlisted.id) ? [unlisted.id, ...ids] : ids;
}

/**
 * The player as they now are, if this request has been carried out already. Otherwise the write that follows holds only
 * if the player is unchanged, so of two copies of a request that arrive together, one is run again and ends here.
 */
async function afterEarlierRun(hall: Hall, player: Player, requestId?: string): Promise<Player | undefined> {
  const isDone = requestId && (requestId === player.lastGiftId || (await hall.store.isDone(player.id, requestId)));
  return isDone ? playerNamed(hall, player.name, roomOf(player)) : undefined;
}

export async function giveChips(hall: Hall, player: Player, chips: number, requestId?: string): Promise<Player> {
  const earlier = await afterEarlierRun(hall, player, requestId);
  if (earlier) return earlier;
  const given = grant(player, "gift", chips, hall.now(), requestId);
  const update = changePlayer(player, given.player);
  await saveAndAnnounce(hall, [{ ...update, row: given.row }]);
  return update.after;
}

export async function replaceCard(hall: Hall, player: Player, requestId?: string): Promise<Player> {
  const earlier = await afterEarlierRun(hall, player, requestId);
  return earlier ?? (await replaceKeyOf(hall, player, { code: newSignInCode(hall) }, requestId)).player;
}
