// A daily is an ordinary match on a seed that its room keeps for the day. It is `sealed`: it shows no seed and no unseen
// dice until it is read after the day's end.

import { Refusal } from "../../shared/core/refusal.ts";
import { dayAt } from "../../shared/daily/days.ts";
import { DAILY_GAME } from "../../shared/daily/game.ts";
import { emptyTable } from "../../shared/matches/opening.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import { gamesIn, type Room, refuseIfPaused } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { randomHex, type Services } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";
import { actOnMatch, lookUpMatch, readMatch } from "../matches/actions.ts";
import { currentPlayer } from "../matches/deadlines.ts";
import { checkSitter } from "../matches/seating.ts";
import type { ShownMatch } from "../matches/shown-match.ts";
import { matchNotFound } from "../matches/store.ts";
import { requireRoom, saveRoom } from "../rooms/store.ts";

/** The day's first player draws its seed. Anyone who asks at the same moment gets a conflict, and then reads that one. */
async function todaysDice(services: Services, room: Room, now: number): Promise<NonNullable<Room["daily"]>> {
  if (room.daily && now < room.daily.endsAt) return room.daily;
  const daily = { ...dayAt(now, room.rules.timeZone, room.daily), seed: randomHex(services, 32) };
  await saveRoom(services.store, room, { daily });
  return daily;
}

async function openDaily(services: Services, player: Player, now: number): Promise<ShownMatch> {
  const [room] = await Promise.all([requireRoom(services.store, roomOf(player)), checkSitter(services, player)]);
  refuseIfPaused(room);
  // An owner's own game may have this id, and keep no scores.
  const game = gamesIn(room, services.games).find(({ id, scores }) => id === DAILY_GAME && scores);
  if (!game) throw new Refusal("no_daily", "The daily is a game of Yacht, which is not offered here.");
  const { day, endsAt, seed } = await todaysDice(services, room, now);
  const id = randomHex(services, 16);
  const table = { ...emptyTable(game, { room }, { id, seed }, now), daily: day, endsAt, sealed: true as const };
  // This is written with the seat, on condition that the player is unchanged, so two devices open only one match.
  const dailies = [{ day, matchId: id, endsAt }, ...(player.dailies ?? []).slice(0, 1)];
  const newcomers = [{ player: { ...player, dailies } }];
  return actOnMatch(services, null, () => takeSeat(game, table, player, undefined, now), { newcomers });
}

export const dailyMatchRoutes = {
  async "POST /api/daily"({ key }, services) {
    // The clock is read first, so that a daily which is over by it has also been ended by `currentPlayer`.
    const now = services.now();
    const player = await currentPlayer(services, key);
    const [latest] = player.dailies ?? [];
    if (!latest || latest.endsAt <= now) {
      return { status: 201, body: (await openDaily(services, player, now)).toPlayer(player.id) };
    }
    const match = await lookUpMatch(services, latest.matchId);
    if (!match) throw matchNotFound();
    return { body: (await readMatch(services, match, 0)).toPlayer(player.id) };
  },
} satisfies Partial<Handlers>;
