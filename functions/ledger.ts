import type { MatchReply } from "../shared/api/replies/matches.ts";
import { type Entrant, scoreMatch } from "../shared/contests/entrant.ts";
import { withRolls } from "../shared/dice-lab/roll-counts.ts";
import { GameFault } from "../shared/engine/fault.ts";
import type { Game } from "../shared/engine/game.ts";
import { catchUp } from "../shared/matches/deadlines.ts";
import { cancel, isOpen, type Match, playersIn, seatOf } from "../shared/matches/match.ts";
import { rollsOfSeat } from "../shared/matches/rolls.ts";
import { settle } from "../shared/matches/settlement.ts";
import { withRows } from "../shared/players/history.ts";
import { type Player, totalsOf } from "../shared/players/player.ts";
import type { Room } from "../shared/rooms/room.ts";
import { authenticate, holdsKey } from "./access/players.ts";
import type { Hall } from "./hall.ts";
import { type Key, keyRefused } from "./keys.ts";
import { describeFailure, matchTagOf } from "./log.ts";
import { saveAndAnnounce } from "./push/announce.ts";
import { Conflict } from "./store/retry.ts";
import type { PlayerUpdate, Update } from "./store/store.ts";

// Keeps matches and their players in step. Everything here may throw `Conflict`, to be run again from its first read.

export const MAX_REMEMBERED = 1000;

/** Nothing if the hall was started without the game, or without this version of its rules. */
export function gameOf({ games }: Pick<Hall, "games">, match: Match): Game | undefined {
  return games.find(match.game, match.rules);
}

export function changePlayer(before: Player, change: Partial<Player>): PlayerUpdate {
  return { before, after: { ...before, ...change, version: before.version + 1 } };
}

/** Someone who sits down, as read when their bid was admitted. */
export interface Newcomer {
  player: Player;
  /** Their row in the match's contest. */
  entrant?: Entrant;
}

function settled(hall: Hall, { player, entrant }: Newcomer, match: Match): PlayerUpdate {
  const game = hall.games.rulesOf(match);
  const { player: after, row } = settle(game, player, match, match.endedAt ?? hall.now());
  const rolls = rollsOfSeat(game, match, seatOf(match, player.id)) ?? [];
  const totals = withRows(totalsOf(player), [row]);
  return {
    ...changePlayer(player, { ...after, totals, rolls: withPlayerRolls(player.rolls, row.number, rolls) }),
    row,
    entrant: entrant && {
      before: entrant,
      after: { ...scoreMatch(entrant, match), rolls: withRolls(entrant.rolls ?? {}, rolls) },
    },
  };
}

async function release(hall: Hall, playerId: string, match: Match): Promise<PlayerUpdate> {
  const { contest, party, play } = match;
  const [player, entrant] = await Promise.all([
    hall.store.player(playerId),
    contest && play && !party ? hall.store.contests.entrant(contest, playerId) : undefined,
  ]);
  if (player?.matchId !== match.id) throw new Conflict("The player has been released already.");
  return play
    ? settled(hall, { player, entrant }, match)
    : changePlayer(player, { matchId: null, leftMatchId: match.id });
}

function seated(hall: Hall, { player, entrant }: Newcomer, match: Match): PlayerUpdate {
  const partyId = match.party && match.contest;
  // The house can end a match before any person has moved.
  if (!isOpen(match)) {
    const update = settled(hall, { player, entrant }, match);
    return { ...update, after: { ...update.after, partyId } };
  }
  // The row is written back unchanged, so that the seat holds only if the contest has not closed it meanwhile.
  return {
    ...changePlayer(player, { matchId: match.id, partyId }),
    entrant: entrant && { before: entrant, after: entrant },
  };
}

/** What is written along with a match. */
export interface Along {
  newcomers?: Newcomer[];
  /** Players whom it neither seats nor releases. */
  others?: PlayerUpdate[];
  otherMatch?: Update<Match>;
  /** For a new match that writes no player, whose version would otherwise keep it out of a room that is going. */
  room?: Room;
  /** The change as it is shown, if that is at hand. */
  reply?: MatchReply;
}

/** Saves a match together with whoever it seats or releases. */
export async function saveMatch(hall: Hall, before: Match | null, after: Match, along: Along = {}): Promise<void> {
  const { newcomers = [], others = [], otherMatch, reply, room } = along;
  if (after === before) return;
  const staying = playersIn(after);
  const released = before ? playersIn(before).filter((id) => !staying.includes(id)) : [];
  hall.remembered.delete(after.id);
  const players = await Promise.all(released.map((id) => release(hall, id, after)));
  players.push(...newcomers.map((newcomer) => seated(hall, newcomer, after)), ...others);
  await saveAndAnnounce(hall, players, [{ before, after, reply }, ...(otherMatch ? [otherMatch] : [])], room);

  if (isOpen(after)) hall.remembered.set(after.id, after);
  if (hall.remembered.size > MAX_REMEMBERED) hall.remembered.delete(hall.remembered.keys().next().value as string);
}

/** A game that fails spoils only its own match: that is cancelled, which moves no chips and frees its players. */
export async function cancelForFault(hall: Hall, match: Match, fault: GameFault): Promise<Match> {
  hall.log({ level: "ERROR", message: "game failed", matchTag: matchTagOf(match.id), ...describeFailure(fault) });
  const cancelled = cancel(match, hall.now(), "fault");
  await saveMatch(hall, match, cancelled);
  return cancelled;
}

/** A consistent read, with any deadline that has passed applied and saved. */
export async function currentMatch(hall: Hall, id: string): Promise<Match | undefined> {
  const stored = await hall.store.match(id);
  return stored && changeMatch(hall, stored, (match) => match);
}

/** Applies the deadlines that have passed, and then `change`, and saves the result. */
export async function changeMatch(hall: Hall, stored: Match, change: (match: Match) => Match): Promise<Match> {
  try {
    const match = change(catchUp(gameOf(hall, stored), stored, hall.now()));
    await saveMatch(hall, stored, match);
    return match;
  } catch (error) {
    if (error instanceof GameFault) return cancelForFault(hall, stored, error);
    throw error;
  }
}

/** The player, after any deadline that has passed in their open match is applied. */
export async function upToDate(hall: Hall, player: Player): Promise<Player | undefined> {
  const match = player.matchId && (await currentMatch(hall, player.matchId));
  return match && !playersIn(match).includes(player.id) ? hall.store.player(player.id) : player;
}

export async function currentPlayer(hall: Hall, key: Key): Promise<Player> {
  const player = await upToDate(hall, await authenticate(hall, key));
  if (!holdsKey(player, key)) throw keyRefused();
  return player;
}
