// What must be read and checked before a player sits down, at a new table or at an open one.

import type { Contest } from "../../shared/contests/contest.ts";
import { contestOver, isTimeUp } from "../../shared/contests/contest.ts";
import { checkEntrant, type Entrant } from "../../shared/contests/entrant.ts";
import { chooseById, Refusal } from "../../shared/core/refusal.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, isScheduled } from "../../shared/matches/match.ts";
import { type Drawn, withBettingRule } from "../../shared/matches/opening.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import { type Player, refuseIfPlaying } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { gamesIn, refuseIfPaused } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { currentContest, formatOf } from "../contests/progress.ts";
import { findEntrant, requireContestOf } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { requireRoom } from "../rooms/store.ts";
import { actOnMatch, requireGame } from "./actions.ts";
import type { Newcomer } from "./save-match.ts";
import type { ShownMatch } from "./shown-match.ts";

export interface Sitter {
  contest?: Contest;
  /** The player, with the chips that they bid from: in a contest, their purse. */
  bidder: Player;
  newcomers: Newcomer[];
}

/** All that must be read before a player opens a table. */
export type Opening = Sitter & { game: Game; terms: { room: Room; contest: Contest | undefined } };

/** The seed of a new match, and its id unless one is given. */
export function drawIdAndSeed(services: Services, id = randomHex(services, 16)): Drawn {
  return { id, seed: randomHex(services, 32) };
}

async function refuseIfBetweenRounds(services: Services, { name, matchId, partyId }: Player): Promise<void> {
  const contest = partyId && !matchId ? await currentContest(services, partyId) : undefined;
  if (contest?.status !== "playing") return;
  const detail = `${name} is playing ${formatOf(services, contest).name}. Other games wait until it has ended.`;
  throw new Refusal("already_playing", detail);
}

/** The entrant is read first. If ending the contest missed this row, the contest that is read next shows that time is up. */
async function readEntry(services: Services, player: Player, id: string): Promise<[Entrant | undefined, Contest]> {
  const row = await findEntrant(services.store, id, player.id);
  const contest = await requireContestOf(services.store, player, id);
  if (isTimeUp(contest, services.now())) throw contestOver();
  return [row, contest];
}

export async function checkSitter(services: Services, player: Player, contestId?: string): Promise<Sitter> {
  await refuseIfBetweenRounds(services, player);
  if (contestId === undefined) return { bidder: player, newcomers: [{ player }] };
  let [row, contest] = await readEntry(services, player, contestId);
  const { scheduling, enterAtTable, name } = formatOf(services, contest);
  if (scheduling) throw new Refusal("invalid_request", `In ${name} the contest opens the tables.`);
  if (!row && enterAtTable) {
    // The row tells the host that they have begun, so a try that is bound to fail writes none.
    refuseIfPlaying(player);
    refuseIfPaused(await requireRoom(services.store, contest.room));
    await enterAtTable(services, contest, player.id);
    [row, contest] = await readEntry(services, player, contestId);
  }
  const entrant = checkEntrant(contest, row, player);
  return { contest, bidder: { ...player, chips: entrant.score }, newcomers: [{ player, entrant }] };
}

/** For a request that would seat several people at one table. */
export function refuseCompany(services: Services, contest: Contest | undefined): void {
  if (!contest?.private) return;
  const detail = `In ${formatOf(services, contest).name}, each person opens a match of their own.`;
  throw new Refusal("invalid_request", detail);
}

export async function prepareOpening(
  services: Services,
  player: Player,
  typedGame: string,
  contestId?: string,
): Promise<Opening> {
  const { store, games } = services;
  const [room, sitter] = await Promise.all([
    requireRoom(store, roomOf(player)),
    checkSitter(services, player, contestId),
  ]);
  refuseIfPaused(room);
  const { contest } = sitter;
  const offered = contest ? games.offered.filter(({ id }) => contest.games.includes(id)) : gamesIn(room, games);
  return { ...sitter, game: chooseById(offered, typedGame, '"game"'), terms: { room, contest } };
}

/** A waiting table as its room now allows it. The room is read only for one that takes bids. */
export async function allowedTable(services: Services, table: Match): Promise<Match> {
  const game = gameOf(services.games, table);
  if (table.status !== "waiting" || table.friendly || !game?.forChips) return table;
  return withBettingRule(game, table, await requireRoom(services.store, roomOf(table)));
}

export async function sitDown(services: Services, match: Match, player: Player, bid: unknown): Promise<ShownMatch> {
  const game = requireGame(services, match);
  const { bidder, newcomers } = await checkSitter(services, player, isScheduled(match) ? undefined : match.contest);
  const table = await allowedTable(services, match);
  return actOnMatch(services, match, () => takeSeat(game, table, bidder, bid, services.now()), { newcomers });
}
