import * as z from "zod/mini";
import { newEntrant, scoreMatch } from "../../shared/contests/entrant.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import { type Game, rulesVersionOf } from "../../shared/engine/game.ts";
import { cancel, type Match, type Seat } from "../../shared/matches/match.ts";
import { NO_OPTIONS } from "../../shared/matches/opening.ts";
import { isMatchRow, type MatchRow } from "../../shared/players/history.ts";
import { lastRowOf, type Player } from "../../shared/players/player.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { type Hall, type HallOptions, openHall } from "../hall.ts";
import { changePlayer } from "../ledger.ts";
import { Damaged } from "../store/item.ts";
import { retryConflicts } from "../store/retry.ts";
import { replaysCorrectly } from "./checks.ts";
import { isWellFormed } from "./documents.ts";

/** What is left of a match. It has no `match` if the item is missing, unreadable or malformed. */
export interface Inspection {
  exists: boolean;
  match?: Match;
  isSound: boolean;
}

export async function inspectMatch({ store, games }: Hall, id: string): Promise<Inspection> {
  try {
    const match = await store.match(id);
    if (!match || !isWellFormed({ kind: "match", data: match })) return { exists: !!match, isSound: false };
    return { exists: true, match, isSound: replaysCorrectly(games, match) };
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    return { exists: true, isSound: false };
  }
}

/** The match cannot be trusted to say who was in it, so the players and their histories are asked. */
async function tracesOf(hall: Hall, id: string, onProgress?: () => void): Promise<[Player[], MatchRow[]]> {
  const held: Player[] = [];
  const rows: MatchRow[] = [];
  for await (const { kind, data } of hall.store.documents(() => {})) {
    onProgress?.();
    if (kind === "player" && data.matchId === id) held.push(data);
    if (kind === "history" && isMatchRow(data) && data.matchId === id) rows.push(data);
  }
  return [held, rows];
}

/** A contest's history row shows no bid. It is what the player's purse lacks after their other matches there. */
async function bidFromPurse(hall: Hall, player: Player, row: MatchRow | undefined): Promise<number> {
  const { store } = hall;
  const contest = row?.contest && (await store.contests.get(row.contest));
  const entrant = contest && (await store.contests.entrant(contest.id, player.id));
  if (!contest || !entrant) return 0;
  const rows = (await store.history(player.id, lastRowOf(player))).filter(isMatchRow);
  let recounted = newEntrant(contest, player);
  for (const { matchId } of rows.filter((each) => each.contest === contest.id)) {
    const { match } = await inspectMatch(hall, matchId);
    if (match) recounted = scoreMatch(recounted, match);
  }
  return Math.max(0, recounted.score - entrant.score);
}

/** Stands in for a match of which nothing can be read. Only a history row can tell its game; else any will do. */
async function standIn(hall: Hall, id: string, held: Player[], rows: MatchRow[]): Promise<Match> {
  const leavers = await Promise.all(rows.map(({ playerId }) => hall.store.player(playerId)));
  const players = [...held, ...leavers.filter((player) => player !== undefined)];
  const game = hall.games.latest(rows[0]?.game ?? "") ?? (hall.games.known[0] as Game);
  const seats: Seat[] = [];
  for (const player of players) {
    const { name, keyHash } = player;
    const row = rows.find(({ playerId }) => playerId === player.id);
    const bid = Math.abs(row?.change ?? 0) || (await bidFromPurse(hall, player, row));
    seats.push({ name, bid, holder: "person", player: { id: player.id, keyHash } });
  }
  const wasFriendly = game.forChips && rows.length > 0 && seats.every(({ bid }) => bid === 0);
  return {
    id,
    // From the clock, so that it is above any version that a page or a function remembers.
    version: hall.now(),
    rules: rulesVersionOf(game),
    game: rows[0]?.game ?? game.id,
    options: z.safeParse(game.schemas?.options ?? NO_OPTIONS, {}).data ?? {},
    seed: "0".repeat(64),
    status: "waiting",
    public: false,
    ...placedIn(roomOf(players[0] ?? {})),
    seatCount: Math.max(players.length, game.minSeats),
    seats,
    contest: rows[0]?.contest,
    ...(wasFriendly && { friendly: true }),
    secondsPerMove: null,
    waitingSince: hall.now(),
    startedAt: null,
    endedAt: null,
    play: null,
  };
}

function withEarlierLoss(seat: Seat, rows: MatchRow[]): Seat {
  const row = rows.find(({ playerId }) => playerId === seat.player?.id);
  return row ? { ...seat, bid: row.contest ? seat.bid : Math.abs(row.change), left: true } : seat;
}

/** Cancels a damaged match, and gives the names of the players whom that frees. Whoever had left keeps that loss. */
export async function voidMatch(options: HallOptions, id: string, onProgress?: () => void): Promise<string[]> {
  if (!isId(id)) throw new Error(`"${id}" is not a match's id, which has 32 of the characters 0-9 and a-f.`);
  const hall = openHall(options);
  return retryConflicts(async () => {
    const { exists, match, isSound } = await inspectMatch(hall, id);
    if (isSound && match?.cancelReason === "voided") return [];
    if (isSound) throw new Error(`Match ${id} is not damaged. Nothing was changed.`);
    const [held, rows] = await tracesOf(hall, id, onProgress);
    if (!exists && !held.length && !rows.length) throw new Error(`There is no match ${id}, and it holds nobody.`);
    if (rows.some(({ won }) => won)) {
      throw new Error(`Match ${id} has been won and paid, so it cannot be voided. Nothing was changed.`);
    }

    const damaged = match ?? (await standIn(hall, id, held, rows));
    const seats = damaged.seats.map((seat) => withEarlierLoss(seat, rows));
    const voided = cancel({ ...damaged, seats, play: null }, hall.now(), "voided");
    const freed = held.map((player) => changePlayer(player, { matchId: null, leftMatchId: id }));
    if (match) await hall.store.save(freed, { before: match, after: voided });
    else await hall.store.saveOverDamage(freed, voided);
    return held.map(({ name }) => name);
  });
}
