// Who could take a seat, worked out before they ask for it.

import type { SeatsReply } from "../../shared/api/replies/matches.ts";
import { Refusal, type RefusalCode } from "../../shared/core/refusal.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isScheduled, seatOf } from "../../shared/matches/match.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Services } from "../core/services.ts";
import { findPlayer } from "../players/store.ts";
import { requireGame } from "./actions.ts";
import { allowedTable, checkSitter } from "./seating.ts";
import { findMatch } from "./store.ts";

/** No table takes this bid, and the bid is checked last. So trying it meets every other refusal, and seats nobody. */
const NO_BID = 0;

/** Why the player would be refused a seat whatever they bid, if they would. */
async function refusalOf(services: Services, table: Match, player: Player): Promise<Refusal | undefined> {
  try {
    const { bidder } = await checkSitter(services, player, isScheduled(table) ? undefined : table.contest);
    takeSeat(requireGame(services, table), table, bidder, NO_BID, services.now());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "invalid_bid") return error;
  }
}

async function obstacleOf(services: Services, table: Match, playerId: string): Promise<RefusalCode | null> {
  const player = await findPlayer(services.store, playerId);
  if (!player || player.removing) return "player_not_found";
  return (await refusalOf(services, table, player))?.code ?? null;
}

/** True if none of a rematch's missing players is able to come. One who is in another match still is, once that ends. */
export async function awaitsNobody(services: Services, rematch: Match, arriving: Player[]): Promise<boolean> {
  const missing = (rematch.keptFor ?? []).filter(
    (id) => seatOf(rematch, id) < 0 && !arriving.some((player) => player.id === id),
  );
  const obstacles = await Promise.all(missing.map((id) => obstacleOf(services, rematch, id)));
  return obstacles.every((obstacle) => obstacle && obstacle !== "already_playing");
}

/** The players of `old` who have yet to sit at its rematch. Only one of them may know what keeps the others away. */
async function missingFrom(
  services: Services,
  table: Match,
  old: Match,
  asker: Player,
): Promise<SeatsReply["missing"]> {
  if (seatOf(old, asker.id) < 0) return [];
  const seats = old.seats.filter(({ holder, player }) => holder === "person" && seatOf(table, player?.id ?? "") < 0);
  return Promise.all(
    seats.map(async ({ name, player }) => ({
      name,
      obstacle: player ? await obstacleOf(services, table, player.id) : "player_not_found",
    })),
  );
}

/** For a finished match, it answers for the rematch that could be opened. */
export async function showSeats(services: Services, match: Match, asker: Player): Promise<SeatsReply> {
  const isOver = match.status === "finished";
  const keptFor = match.seats.flatMap(({ player }) => player?.id ?? []);
  const rematch: Match = { ...match, status: "waiting", seats: [], play: null, keptFor };
  const table = await allowedTable(services, isOver ? rematch : match);
  const old = isOver ? match : match.keptFor && (await findMatch(services.store, match.rematchOf ?? ""));
  const [refusal, missing] = await Promise.all([
    refusalOf(services, table, asker),
    old ? missingFrom(services, table, old, asker) : [],
  ]);
  return { refusal: refusal ? { code: refusal.code, detail: refusal.message } : null, missing };
}
