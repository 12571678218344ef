import { seatOf } from "../../shared/matches/match.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { type Hall, type HallOptions, openHall } from "../hall.ts";
import { replaceKey } from "../host/keys.ts";
import { type MatchFinder, removeMember } from "../host/removal.ts";
import { playerNamed } from "../rooms.ts";

/** Names the player's open match if it is damaged, and so could not be dealt with. */
interface MayBeHeld {
  name: string;
  damagedMatchId?: string;
}

export async function resetKey(
  options: HallOptions,
  name: string,
  roomId = MAIN_ROOM,
): Promise<MayBeHeld & { token: string }> {
  const hall = openHall(options);
  const { player, token, damagedMatchId } = await replaceKey(hall, (await playerNamed(hall, name, roomId)).id);
  return { name: player.name, token, damagedMatchId };
}

/** Slower than the desk's way, but it needs no sound history, and no index. */
function byScan(hall: Hall, onProgress?: () => void): MatchFinder {
  return async (player) => {
    const matchIds: string[] = [];
    const skip = (problem: string): void => hall.log({ level: "ERROR", message: problem });
    for await (const { kind, data } of hall.store.documents(skip)) {
      onProgress?.();
      if (kind === "match" && Array.isArray(data.seats) && seatOf(data, player.id) >= 0) matchIds.push(data.id);
    }
    return matchIds;
  };
}

export async function removePlayer(
  options: HallOptions,
  name: string,
  { roomId = MAIN_ROOM, onProgress }: { roomId?: string; onProgress?: () => void } = {},
): Promise<MayBeHeld & { matches: number }> {
  const hall = openHall(options);
  const player = await playerNamed(hall, name, roomId);
  return { name: player.name, ...(await removeMember(hall, player, byScan(hall, onProgress))) };
}
