// The steps at one table of a round. Each is one conditional write, so any request may repeat it.

import type { Contest } from "../../shared/contests/contest.ts";
import type { ScheduledTable, TableResult } from "../../shared/contests/rounds.ts";
import { isPlaying } from "../../shared/contests/rounds.ts";
import { handOverSeat, seatFor } from "../../shared/contests/scheduled-match.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isOpen, playersIn, startMatch, takeStep } from "../../shared/matches/match.ts";
import { emptyTable, withBettingRule } from "../../shared/matches/opening.ts";
import { leave } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { placedIn } from "../../shared/rooms/terms.ts";
import { describeFailure } from "../core/log.ts";
import type { Services } from "../core/services.ts";
import { currentMatch, withDeadlinesApplied } from "../matches/deadlines.ts";
import { unlessDamaged } from "../matches/inspect.ts";
import { saveMatch } from "../matches/save-match.ts";
import { drawIdAndSeed } from "../matches/seating.ts";
import { findActivePlayer, findPlayer, playerChange, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { requireRoom } from "../rooms/store.ts";
import type { RoundRules } from "./rules.ts";

/** The player as they are now, unless they have been removed. One whose open match is damaged counts as still in it. */
async function presentPlayer(services: Services, playerId: string | null): Promise<Player | undefined> {
  const player = playerId ? await findActivePlayer(services.store, playerId) : undefined;
  if (!player?.matchId) return player;
  const read = await unlessDamaged(services, player.matchId, async () => ({
    current: await withDeadlinesApplied(services, player),
  }));
  return read ? read.current : player;
}

type Opener = Pick<RoundRules<TableResult>, "playAt">;

/** The table's match before anyone is seated. Undefined if the hall lacks its game. */
export function emptyMatchAt(
  services: Services,
  rules: Opener,
  contest: Contest,
  scheduled: ScheduledTable,
): Match | undefined {
  const { round, table, matchId, guests } = scheduled;
  const { game: gameId, options } = rules.playAt(contest, scheduled);
  const game = services.games.latest(gameId);
  if (!game) return undefined;
  const proposal = { options, seats: guests.length, friendly: true, secondsPerMove: contest.secondsPerMove };
  const empty = emptyTable(game, proposal, drawIdAndSeed(services, matchId), services.now());
  return { ...empty, ...placedIn(contest.room), contest: contest.id, party: { round, table } };
}

function startUnlessItFails({ games, now, log }: Services, table: Match): Match | undefined {
  try {
    return startMatch(games.rulesOf(table), table, now()).match;
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    log({ level: "ERROR", message: "game failed", ...describeFailure(error) });
  }
}

/** The table's match as it now stands. The first request to ask for it opens it. Undefined if its game cannot start. */
export async function matchAt(
  services: Services,
  rules: Opener,
  contest: Contest,
  scheduled: ScheduledTable,
  readRoom: () => Promise<Room | undefined>,
): Promise<Match | undefined> {
  const { matchId, guests } = scheduled;
  const opened = await currentMatch(services, matchId);
  if (opened) return opened;

  const present = await Promise.all(
    guests.map((guest) => presentPlayer(services, isPlaying(guest) ? guest.playerId : null)),
  );
  const room = await readRoom();
  const empty = emptyMatchAt(services, rules, contest, scheduled);
  if (!empty) return undefined;
  const game = services.games.rulesOf(empty);
  const table = room ? withBettingRule(game, empty, room) : empty;
  const seats = guests.map((guest, seat) => seatFor(guest, present[seat]));
  const match = startUnlessItFails(services, { ...table, seats });
  if (!match) return undefined;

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

/** Whether a seat belongs to a person who has neither taken it nor left it. */
function isUnclaimed({ seats, play }: Match, seat: number): boolean {
  return seats[seat]?.holder === "person" && !seats[seat].player && !play?.controls[seat]?.left;
}

/** Gives the house the seats of those who are out. A request that opened the table may not have known of them yet. */
export async function unseatLeavers(services: Services, opened: Match, { guests }: ScheduledTable): Promise<Match> {
  const game = services.games.rulesOf(opened);
  let match = opened;
  for (const [seat, { playerId, withdrawn }] of guests.entries()) {
    if (!withdrawn || !isOpen(match)) continue;
    // The house plays a kept seat already, but the match must still record that its guest has left.
    if (isUnclaimed(match, seat))
      match = await saveMatch(services, match, takeStep(game, match, { kind: "leave", seat }, services.now()).match);
    const player = playerId && playersIn(match).includes(playerId) && (await findPlayer(services.store, playerId));
    if (!player) continue;
    match = await saveMatch(services, match, leave(game, match, player, services.now()).match);
    await releaseFromContest(services, match.contest as string, player.id);
  }
  return match;
}
