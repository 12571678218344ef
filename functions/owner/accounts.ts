import { seatOf } from "../../shared/matches/match.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { Services } from "../core/services.ts";
import { replaceKey } from "../desk/keys.ts";
import type { MatchFinder } from "../desk/removal.ts";
import { removeMember } from "../desk/removal.ts";
import type { ServiceOptions } from "../hall/services.ts";
import { createServices } from "../hall/services.ts";
import { playerNamed } from "../players/names.ts";
import { readDocuments } from "./documents.ts";

interface AccountResult {
  name: string;
  /** The player's open match, if it is damaged and so could not be dealt with. */
  damagedMatchId?: string;
}

export async function resetKey(
  options: ServiceOptions,
  name: string,
  roomId = MAIN_ROOM,
): Promise<AccountResult & { token: string }> {
  const services = createServices(options);
  const { player, token, damagedMatchId } = await replaceKey(
    services,
    (await playerNamed(services.store, name, roomId)).id,
  );
  return { name: player.name, token, damagedMatchId };
}

/** Finds a player's matches by reading everything. It is slow, but works even if their history is damaged. */
function byScan(services: Services, onProgress?: () => void): MatchFinder {
  return async (player) => {
    const matchIds: string[] = [];
    const skip = (problem: string): void => services.log({ level: "ERROR", message: problem });
    for await (const { kind, data } of readDocuments(services.store, skip)) {
      onProgress?.();
      if (kind === "match" && Array.isArray(data.seats) && seatOf(data, player.id) >= 0) matchIds.push(data.id);
    }
    return matchIds;
  };
}

export async function removePlayer(
  options: ServiceOptions,
  name: string,
  { roomId = MAIN_ROOM, onProgress }: { roomId?: string; onProgress?: () => void } = {},
): Promise<AccountResult & { matches: number }> {
  const services = createServices(options);
  const player = await playerNamed(services.store, name, roomId);
  return { name: player.name, ...(await removeMember(services, player, byScan(services, onProgress))) };
}
