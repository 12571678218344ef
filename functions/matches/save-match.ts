// Saves a match together with the players whom it seats or releases, so that no chip is lost or invented.
// Everything here may throw `Conflict`, and must then be run again from its first read.

import type { Entrant } from "../../shared/contests/entrant.ts";
import { scoreMatch } from "../../shared/contests/entrant.ts";
import { withRolls } from "../../shared/dice-lab/roll-counts.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, isOpen, isScheduled, playersIn, reportOf, seatOf } from "../../shared/matches/match.ts";
import { rollsOfSeat } from "../../shared/matches/rolls.ts";
import { settle } from "../../shared/matches/settlement.ts";
import { withMatchesCounted } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { totalsOf } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { scoresheetWrites } from "../contests/scoresheet.ts";
import { entrantWrite, findEntrant } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import { directoryChange } from "../players/directory.ts";
import type { PlayerUpdate } from "../players/store.ts";
import { findPlayer, playerChange, updateOf } from "../players/store.ts";
import type { Change, Messages, Topic } from "../push/announce.ts";
import { commit } from "../push/announce.ts";
import { roomUnchanged } from "../rooms/store.ts";
import { Conflict } from "../store/retry.ts";
import type { Update } from "../store/store.ts";
import { type ShownMatch, showToEach } from "./shown-match.ts";
import { changesLobby, matchWrites } from "./store.ts";

/** How many open matches a process keeps in `remembered`. */
export const MAX_REMEMBERED = 1000;

/** Someone who sits down, as they were read when their bid was checked. */
export interface Newcomer {
  player: Player;
  /** Their row in the match's contest. */
  entrant?: Entrant;
}

/** What is written in the same transaction as a match. */
export interface RelatedWrites {
  newcomers?: Newcomer[];
  /** Players whom it neither seats nor releases. */
  others?: PlayerUpdate[];
  otherMatch?: Update<Match>;
  /** A new match that seats no player must name its room, so that the write fails if the room is being deleted. */
  room?: Room;
  /** The reply to the request, which saves replaying the match for its followers. */
  shown?: ShownMatch;
}

/** A match's writes, with what its followers and the lobby are told. */
export function matchChange({ store, games }: Services, update: Update<Match>, shown?: ShownMatch): Change {
  const { before, after } = update;
  function messages(): Messages {
    const game = gameOf(games, after);
    const { toAll, toPlayer } = shown ?? showToEach(game, reportOf(game, after, before?.play?.seq));
    return { toAll: { match: toAll }, toPlayer: (playerId) => ({ match: toPlayer(playerId) }) };
  }
  return {
    writes: matchWrites(store, update),
    push: { toFollowersOf: after, messages },
    topics: changesLobby(update) ? [{ follow: "lobby", room: after.room }] : [],
  };
}

/** What a match does to one of its players, and to their row in its contest. `player.row` is set if it settles them. */
interface SeatUpdate {
  player: PlayerUpdate;
  entrant?: Update<Entrant>;
}

/** Pays or charges a player whose part in a match is over, and counts it in their history and their contest. */
function settlement(
  services: Services,
  { player, entrant }: Newcomer,
  match: Match,
  more?: Partial<Player>,
): SeatUpdate {
  const game = services.games.rulesOf(match);
  const { player: settled, row } = settle(game, player, match, match.endedAt ?? services.now());
  const rolled = rollsOfSeat(game, match, seatOf(match, player.id)) ?? [];
  const { from = row.number, counts = {} } = player.rolls ?? {};
  const rolls = { from, counts: withRolls(counts, rolled, { snapshots: true }) };
  const update = updateOf(player, { ...settled, totals: withMatchesCounted(totalsOf(player), [row]), rolls, ...more });
  const scored = entrant && { ...scoreMatch(entrant, match), rolls: withRolls(entrant.rolls ?? {}, rolled) };
  return { player: { ...update, row }, entrant: scored && { before: entrant, after: scored } };
}

async function release(services: Services, playerId: string, match: Match): Promise<SeatUpdate> {
  const { contest, play } = match;
  const [player, entrant] = await Promise.all([
    findPlayer(services.store, playerId),
    contest && play && !isScheduled(match) ? findEntrant(services.store, contest, playerId) : undefined,
  ]);
  if (player?.matchId !== match.id) throw new Conflict("The player has been released already.");
  if (play) return settlement(services, { player, entrant }, match);
  return { player: updateOf(player, { matchId: null, leftMatchId: match.id }) };
}

function seat(services: Services, { player, entrant }: Newcomer, match: Match): SeatUpdate {
  const partyId = isScheduled(match) ? match.contest : undefined;
  // The house can end a match before any person has moved.
  if (!isOpen(match)) return settlement(services, { player, entrant }, match, { partyId });
  // The row is written back unchanged, so that taking the seat fails if the contest has closed it meanwhile.
  const unchanged = entrant && { before: entrant, after: entrant };
  return { player: updateOf(player, { matchId: match.id, partyId }), entrant: unchanged };
}

function seatChanges({ player, entrant }: SeatUpdate): Change[] {
  if (!entrant) return [playerChange(player)];
  const topics: Topic[] = player.row ? [{ follow: "contest", id: entrant.after.contestId }] : [];
  return [playerChange(player), { writes: [entrantWrite(entrant)], topics }];
}

/** Adds the settlements to the room's directory and the contest's scoresheet. */
async function tallyChanges(services: Services, seats: SeatUpdate[]): Promise<Change[]> {
  const settled = seats.filter(({ player }) => player.row);
  const players = settled.map(({ player }) => player);
  const entrants = settled.flatMap(({ entrant }) => entrant ?? []);
  const [listing, writes] = await Promise.all([
    directoryChange(services, players),
    scoresheetWrites(services.store, entrants),
  ]);
  return [listing, { writes, topics: [] }];
}

/** Gives `after`, once it is saved. */
export async function saveMatch(
  services: Services,
  before: Match | null,
  after: Match,
  { newcomers = [], others = [], otherMatch, shown, room }: RelatedWrites = {},
): Promise<Match> {
  if (after === before) return after;
  const { remembered } = services;
  const staying = playersIn(after);
  const leaving = before ? playersIn(before).filter((id) => !staying.includes(id)) : [];
  remembered.delete(after.id);
  const released = await Promise.all(leaving.map((id) => release(services, id, after)));
  const seats = [...released, ...newcomers.map((newcomer) => seat(services, newcomer, after))];
  const changes = [
    matchChange(services, { before, after }, shown),
    ...(otherMatch ? [matchChange(services, otherMatch)] : []),
    ...seats.flatMap(seatChanges),
    ...others.map(playerChange),
    ...(await tallyChanges(services, seats)),
  ];
  await commit(services, changes, room && roomUnchanged(room));

  if (isOpen(after)) remembered.set(after.id, after);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value as string);
  return after;
}
