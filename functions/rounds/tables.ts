// The steps at one table of a round. Each is one conditional write, so any request may repeat it.

import type { Contest } from "../../shared/contests/contest.ts";
import type { ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { handOverSeat, isPlaying, seatFor } from "../../shared/contests/rounds.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isOpen, playersIn, startMatch } from "../../shared/matches/match.ts";
import { emptyTable, withBettingRule } from "../../shared/matches/opening.ts";
import { leave } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import { placedIn } from "../../shared/rooms/terms.ts";
import type { Services } from "../core/services.ts";
import { currentMatch, withDeadlinesApplied } from "../matches/deadlines.ts";
import { unlessDamaged } from "../matches/inspect.ts";
import { saveMatch } from "../matches/save-match.ts";
import { draw } from "../matches/seating.ts";
import { findActivePlayer, findPlayer, playerChange, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { findRoom, requireRoom } from "../rooms/store.ts";
import type { RoundRules } from "./rules.ts";

/** A player whose own match is damaged is still in it, so their seat is kept. */
async function presentPlayer(services: Services, playerId: string | null): Promise<Player | undefined> {
  const player = playerId ? await findActivePlayer(services.store, playerId) : undefined;
  if (!player?.matchId) return player;
  const current = await unlessDamaged(services, player.matchId, async () => [
    await withDeadlinesApplied(services, player),
  ]);
  return current ? current[0] : player;
}

type Opener = Pick<RoundRules<TableResult>, "playAt">;

/** The table's match before anyone is seated. */
export function emptyMatchAt(services: Services, rules: Opener, contest: Contest, scheduled: ScheduledTable): Match {
  const { round, table, matchId, guests } = scheduled;
  const { game, options } = rules.playAt(contest, scheduled);
  const proposal = { options, seats: guests.length, friendly: true, secondsPerMove: contest.secondsPerMove };
  const empty = emptyTable(services.games.latest(game) as Game, proposal, draw(services, matchId), services.now());
  return { ...empty, ...placedIn(contest.room), contest: contest.id, party: { round, table } };
}

/** The table's match as it now stands. The first request to ask for it opens it. */
export async function matchAt(
  services: Services,
  rules: Opener,
  contest: Contest,
  scheduled: ScheduledTable,
): Promise<Match> {
  const { matchId, guests } = scheduled;
  const opened = await currentMatch(services, matchId);
  if (opened) return opened;

  const present = await Promise.all(
    guests.map((guest) => presentPlayer(services, isPlaying(guest) ? guest.playerId : null)),
  );
  const room = await findRoom(services.store, contest.room);
  const empty = emptyMatchAt(services, rules, contest, scheduled);
  const game = services.games.rulesOf(empty);
  const table = room ? withBettingRule(game, empty, room) : empty;
  const seats = guests.map((guest, seat) => seatFor(guest, present[seat]));
  const { match } = startMatch(game, { ...table, seats }, services.now());

  const players = present.filter((player) => player !== undefined);
  return saveMatch(services, null, match, {
    newcomers: players.filter((player) => !player.matchId).map((player) => ({ player })),
    others: players.filter((player) => player.matchId).map((player) => updateOf(player, { partyId: contest.id })),
    room: players.length ? undefined : await requireRoom(services.store, contest.room),
  });
}

/** Hands the seats that were kept to those players whose earlier matches have ended. */
export async function seatLatecomers(services: Services, opened: Match, { guests }: ScheduledTable): Promise<Match> {
  let match = opened;
  for (const [seat, { keptFor }] of opened.seats.entries()) {
    const player = keptFor && isPlaying(guests[seat]) && isOpen(match) && (await presentPlayer(services, keptFor));
    if (!player || player.matchId) continue;
    const after = handOverSeat(services.games.rulesOf(match), match, player, services.now());
    match = await saveMatch(services, match, after, { newcomers: [{ player }] });
  }
  return match;
}

/** Lets someone who is out of a contest sit down elsewhere. */
export async function releaseFromContest(services: Services, contestId: string, playerId: string): Promise<void> {
  const player = await findPlayer(services.store, playerId);
  if (player?.partyId === contestId) await commit(services, [playerChange(updateOf(player, { partyId: undefined }))]);
}

/** Gives the house the seats of those who are out. A request that opened the table may not have known of them yet. */
export async function unseatLeavers(services: Services, opened: Match, { guests }: ScheduledTable): Promise<Match> {
  let match = opened;
  for (const { playerId, withdrawn } of guests) {
    const player =
      withdrawn && playerId && playersIn(match).includes(playerId) && (await findPlayer(services.store, playerId));
    if (!player) continue;
    match = await saveMatch(services, match, leave(services.games.rulesOf(match), match, player, services.now()).match);
    await releaseFromContest(services, match.contest as string, player.id);
  }
  return match;
}
