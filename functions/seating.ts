import type { MatchReply } from "../shared/api/replies/matches.ts";
import type { Contest } from "../shared/contests/contest.ts";
import { parse, Refusal } from "../shared/core/refusal.ts";
import type { Game } from "../shared/engine/game.ts";
import { word } from "../shared/engine/input.ts";
import type { Match } from "../shared/matches/match.ts";
import { takeSeat } from "../shared/matches/seating.ts";
import type { Player } from "../shared/players/player.ts";
import { gamesIn, type Room } from "../shared/rooms/room.ts";
import { roomOf } from "../shared/rooms/terms.ts";
import { advanceById } from "./contests/progress.ts";
import { contestOfPlayer } from "./contests/record.ts";
import type { Hall } from "./hall.ts";
import type { Newcomer } from "./ledger.ts";
import { actOnMatch, neededGame } from "./match-actions.ts";
import { roomWithId } from "./rooms.ts";

// What must be read before a player may sit down, at a new table or at an open one.

interface Admission {
  contest?: Contest;
  /** The player, with the chips that they bid from: in a contest, their purse. */
  bidder: Player;
  newcomers: Newcomer[];
}

/** What a new table is opened under. */
export type Opening = Admission & { game: Game; terms: { room: Room; contest: Contest | undefined } };

async function refuseIfAtParty(hall: Hall, { name, matchId, partyId }: Player): Promise<void> {
  const party = partyId && !matchId ? await advanceById(hall, partyId) : undefined;
  if (party?.status !== "playing") return;
  throw new Refusal("already_playing", `${name} is playing Party Bunco. Other games wait until it has ended.`);
}

async function admission(hall: Hall, player: Player, contestId?: string): Promise<Admission> {
  await refuseIfAtParty(hall, player);
  if (contestId === undefined) return { bidder: player, newcomers: [{ player }] };
  // The row first: one that came too late to be closed is then sure to find the contest's time up.
  const row = await hall.store.contests.entrant(contestId, player.id);
  const contest = await contestOfPlayer(hall, contestId, player);
  const entrant = admitToContest(contest, row, player, hall.now());
  return { contest, bidder: { ...player, chips: entrant.score }, newcomers: [{ player, entrant }] };
}

export function gameAmong(games: readonly Game[], typed: string): Game {
  const id = parse(word(games.map((game) => game.id)), typed, "invalid_request", '"game"');
  return games.find((game) => game.id === id) as Game;
}

export async function opening(hall: Hall, player: Player, typedGame: string, contestId?: string): Promise<Opening> {
  const [room, admitted] = await Promise.all([roomWithId(hall, roomOf(player)), admission(hall, player, contestId)]);
  const { contest } = admitted;
  const offered = contest
    ? hall.games.offered.filter(({ id }) => contest.games.includes(id))
    : gamesIn(room, hall.games);
  return { ...admitted, game: gameAmong(offered, typedGame), terms: { room, contest } };
}

export async function sitDown(hall: Hall, match: Match, player: Player, bid: unknown): Promise<MatchReply> {
  const game = neededGame(hall, match);
  const { bidder, newcomers } = await admission(hall, player, match.party ? undefined : match.contest);
  return actOnMatch(hall, match, () => takeSeat(game, match, bidder, bid, hall.now()), { newcomers });
}
