import { showPlayer } from "../../shared/api/replies/players.ts";
import type { MemberReply } from "../../shared/api/replies/rooms.ts";
import { grant } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { directoryChange, readDirectory } from "../players/directory.ts";
import { findNamed } from "../players/names.ts";
import { findPlayer, isRequestDone, playerChange, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { newSignInCode } from "../rooms/codes.ts";
import { replaceKeyOf } from "./keys.ts";

export function showMember(player: Player): MemberReply {
  return { ...showPlayer(player), playing: player.matchId !== null, code: player.code };
}

const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The room's names that hold `search`, in order. Anyone whom its directory lacks is found only by their exact name. */
export async function findNames(services: Services, room: Room, search = ""): Promise<string[]> {
  const { names } = await readDirectory(services, room.id);
  const wanted = withoutAccents(search);
  const found = names.filter((name) => withoutAccents(name).includes(wanted)).sort(new Intl.Collator("en").compare);
  const named = search && (await findNamed(services.store, room.id, search));
  return named && !found.includes(named.name) ? [named.name, ...found] : found;
}

/**
 * If this request has been carried out already, gives the player as they now are. Of two copies that arrive together, one
 * loses the conditional write, is run again, and ends here.
 */
async function afterEarlierRun(services: Services, player: Player, requestId?: string): Promise<Player | undefined> {
  const isDone =
    requestId && (requestId === player.lastGiftId || (await isRequestDone(services.store, player.id, requestId)));
  return isDone ? ((await findPlayer(services.store, player.id)) ?? player) : undefined;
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
  await commit(services, [playerChange({ ...update, row: given.row }), await directoryChange(services, [update])]);
  return update.after;
}

export async function replaceCard(services: Services, player: Player, requestId?: string): Promise<Player> {
  const earlier = await afterEarlierRun(services, player, requestId);
  return earlier ?? (await replaceKeyOf(services, player, { code: newSignInCode(services) }, requestId)).player;
}
