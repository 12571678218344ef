import * as z from "zod/mini";
import { newEntrant, scoreMatch } from "../../shared/contests/entrant.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import type { Game } from "../../shared/engine/game.ts";
import { rulesVersionOf } from "../../shared/engine/game.ts";
import type { Match, Seat } from "../../shared/matches/match.ts";
import { cancel } from "../../shared/matches/match.ts";
import { NO_OPTIONS } from "../../shared/matches/opening.ts";
import type { MatchRow } from "../../shared/players/history.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { lastRowOf } from "../../shared/players/player.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { findContest, findEntrant } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import type { ServiceOptions } from "../hall/services.ts";
import { createServices } from "../hall/services.ts";
import { inspectMatch } from "../matches/inspect.ts";
import { matchWrites } from "../matches/store.ts";
import { findPlayer, playerWrites, readHistory, updateOf } from "../players/store.ts";
import { findRoom } from "../rooms/store.ts";
import { retryConflicts } from "../store/retry.ts";
import { readDocuments } from "./documents.ts";

/** The match cannot be trusted to say who was in it, so the players and their histories are asked. */
async function tracesOf(services: Services, id: string, onProgress?: () => void): Promise<[Player[], MatchRow[]]> {
  const held: Player[] = [];
  const rows: MatchRow[] = [];
  for await (const { kind, data } of readDocuments(services.store, () => {})) {
    onProgress?.();
    if (kind === "player" && data.matchId === id) held.push(data);
    if (kind === "history" && isMatchRow(data) && data.matchId === id) rows.push(data);
  }
  return [held, rows];
}

/** A contest's bid is not in the history, so it is worked out: what the purse lacks after the player's other matches. */
async function bidFromPurse(services: Services, player: Player, row: MatchRow | undefined): Promise<number> {
  const { store } = services;
  const contest = row?.contest && (await findContest(store, row.contest));
  const entrant = contest && (await findEntrant(store, contest.id, player.id));
  if (!contest || !entrant) return 0;
  const rows = (await readHistory(store, player.id, lastRowOf(player))).filter(isMatchRow);
  let recounted = newEntrant(contest, player);
  for (const { matchId } of rows.filter((each) => each.contest === contest.id)) {
    const { match } = await inspectMatch(services, matchId);
    if (match) recounted = scoreMatch(recounted, match);
  }
  return Math.max(0, recounted.score - entrant.score);
}

/** A replacement for a match of which nothing can be read. If no history row tells its game, any game will do. */
async function standIn(services: Services, id: string, held: Player[], rows: MatchRow[]): Promise<Match> {
  const leavers = await Promise.all(rows.map(({ playerId }) => findPlayer(services.store, playerId)));
  const players = [...held, ...leavers.filter((player) => player !== undefined)];
  const game = services.games.latest(rows[0]?.game ?? "") ?? (services.games.known[0] as Game);
  const seats: Seat[] = [];
  for (const player of players) {
    const { name, keyHash } = player;
    const row = rows.find(({ playerId }) => playerId === player.id);
    const bid = Math.abs(row?.change ?? 0) || (await bidFromPurse(services, player, row));
    seats.push({ name, bid, holder: "person", player: { id: player.id, keyHash } });
  }
  const wasFriendly = game.forChips && rows.length > 0 && seats.every(({ bid }) => bid === 0);
  // Whether it counted on the board of wins is lost with it, so the room's present rule is taken.
  const room = await findRoom(services.store, roomOf(players[0] ?? {}));
  const hadNoBetting = room?.rules.betting === false && seats.every(({ bid }) => bid === 0);
  const contest = await findContest(services.store, rows[0]?.contest ?? "");
  return {
    id,
    // From the clock, so that it is above any version that a page or a function remembers.
    version: services.now(),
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
    ...(contest?.private && { private: true }),
    ...(wasFriendly && { friendly: true }),
    ...(hadNoBetting && { noBetting: true }),
    secondsPerMove: null,
    waitingSince: services.now(),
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
export async function voidMatch(options: ServiceOptions, id: string, onProgress?: () => void): Promise<string[]> {
  if (!isId(id)) throw new Error(`"${id}" is not a match's id, which has 32 of the characters 0-9 and a-f.`);
  const services = createServices(options);
  const { store } = services;
  return retryConflicts(store, async () => {
    const { exists, match, isSound } = await inspectMatch(services, id);
    if (isSound && match?.cancelReason === "voided") return [];
    if (isSound) throw new Error(`Match ${id} is not damaged. Nothing was changed.`);
    const [held, rows] = await tracesOf(services, id, onProgress);
    if (!exists && !held.length && !rows.length) throw new Error(`There is no match ${id}, and it holds nobody.`);
    if (rows.some(({ won, draw, score }) => won || draw || score !== undefined)) {
      throw new Error(`Match ${id} has been played out and settled, so it cannot be voided. Nothing was changed.`);
    }

    const damaged = match ?? (await standIn(services, id, held, rows));
    const seats = damaged.seats.map((seat) => withEarlierLoss(seat, rows));
    const voided = cancel({ ...damaged, seats, play: null }, services.now(), "voided");
    const freed = held.map((player) => updateOf(player, { matchId: null, leftMatchId: id }));
    const writes = matchWrites(store, { before: match ?? null, after: voided });
    // The version of a match that cannot be read is unknown, so that write has no condition.
    await store.write([...(match ? writes : writes.map(({ item }) => ({ item }))), ...freed.flatMap(playerWrites)]);
    return held.map(({ name }) => name);
  });
}
