import type { Contest } from "../../shared/contests/contest.ts";
import { type Guest, handOverSeat } from "../../shared/contests/rounds.ts";
import type { Game } from "../../shared/engine/game.ts";
import { PARTY_GAME } from "../../shared/formats/bunco-night/terms.ts";
import { callTime } from "../../shared/matches/deadlines.ts";
import { isOpen, type Match, takeStep } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import { type Hall, randomHex } from "../hall.ts";
import { changePlayer, currentMatch, saveMatch, upToDate } from "../ledger.ts";
import { roomWithId } from "../rooms.ts";

// The steps at one table of a Bunco night. Each is one conditional write, so anyone may repeat it.

async function presentPlayer(hall: Hall, playerId: string | null): Promise<Player | undefined> {
  const player = playerId ? await hall.store.player(playerId) : undefined;
  return player && !player.removing ? upToDate(hall, player) : undefined;
}

/** The table's match as it now stands. Whoever first looks opens it. */
export async function matchAt(hall: Hall, contest: Contest, place: TablePlace, guests: Guest[]): Promise<Match> {
  const opened = await currentMatch(hall, tableMatchId(contest, place));
  if (opened) return opened;

  const arrivals: Arrival[] = await Promise.all(
    guests.map(async (guest) => ({ ...guest, player: await presentPlayer(hall, guest.playerId) })),
  );
  const game = hall.games.latest(PARTY_GAME) as Game;
  const match = openPartyTable(game, contest, place, arrivals, { seed: randomHex(hall, 32), now: hall.now() });
  const players = arrivals.flatMap(({ player }) => player ?? []);
  await saveMatch(hall, null, match, {
    newcomers: players.filter(({ matchId }) => !matchId).map((player) => ({ player })),
    others: players.filter(({ matchId }) => matchId).map((player) => changePlayer(player, { partyId: contest.id })),
    room: players.length ? undefined : await roomWithId(hall, contest.room),
  });
  return match;
}

async function saved(hall: Hall, before: Match, after: Match, newcomer?: Player): Promise<Match> {
  await saveMatch(hall, before, after, { newcomers: newcomer && [{ player: newcomer }] });
  return after;
}

/** Seats those whose earlier matches have ended. */
export async function seatLatecomers(hall: Hall, opened: Match): Promise<Match> {
  let match = opened;
  for (const { keptFor } of opened.seats) {
    const player = keptFor && isOpen(match) && (await presentPlayer(hall, keptFor));
    if (!player || player.matchId) continue;
    match = await saved(hall, match, handOverSeat(hall.games.rulesOf(match), match, player, hall.now()), player);
  }
  return match;
}

export async function ringBell(hall: Hall, match: Match): Promise<Match> {
  if (!isOpen(match) || match.play?.rung) return match;
  return saved(hall, match, takeStep(hall.games.rulesOf(match), match, { kind: "bell" }, hall.now()).match);
}

export async function playOut(hall: Hall, match: Match): Promise<Match> {
  return saved(hall, match, callTime(hall.games.rulesOf(match), match, hall.now()));
}
