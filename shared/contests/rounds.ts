import type { Game } from "../engine/game.ts";
import { winnersOf } from "../engine/play.ts";
import { type Contest, matchIdIn } from "./contest.ts";
import { REMOVED_NAME, ROUNDS_IN_A_SET } from "./terms.ts";
import { placedIn } from "../rooms/terms.ts";
import { type Match, type Seat, startMatch, takeStep } from "../matches/match.ts";
import { rollsOf } from "../matches/rolls.ts";
import { emptyTable } from "../matches/opening.ts";
import type { Guest, TableResult } from "../formats/bunco-night/seating.ts";
import type { Player } from "../players/player.ts";
import { withRolls } from "../dice-lab/roll-counts.ts";

// The match that one table plays in one round. Both are counted from 1.

export interface TablePlace {
  round: number;
  table: number;
}

/** A guest, with their player as just read. */
export type Arrival = Guest & { player?: Player };

export const targetOf = (round: number): number => ((round - 1) % ROUNDS_IN_A_SET) + 1;

export function tableMatchId(contest: Contest, { round, table }: TablePlace): string {
  return matchIdIn(contest, "round", round, table);
}

function seatFor({ name, house, autoplay, player }: Arrival): Seat {
  if (!player) return { name: house ? name : REMOVED_NAME, bid: 0, holder: "house", player: null };
  if (player.matchId) return { name, bid: 0, holder: "person", player: null, keptFor: player.id, away: true };
  return { name, bid: 0, holder: "person", player: { id: player.id, keyHash: player.keyHash }, away: autoplay };
}

export function openPartyTable(
  game: Game,
  contest: Contest,
  place: TablePlace,
  arrivals: readonly Arrival[],
  { seed, now }: { seed: string; now: number },
): Match {
  const options = { target: targetOf(place.round), head: place.table === 1 };
  const drawn = { id: tableMatchId(contest, place), seed };
  const table = emptyTable(game, { options, secondsPerMove: contest.secondsPerMove }, drawn, now);
  const seats = arrivals.map(seatFor);
  const seated = { ...table, ...placedIn(contest.room), contest: contest.id, party: place, seats };
  return startMatch(game, seated, now).match;
}

/** Gives a seat that was kept to its player, whose earlier match has ended. */
export function handOverSeat(game: Game, match: Match, { id, keyHash }: Player, now: number): Match {
  const seat = match.seats.findIndex(({ keptFor }) => keptFor === id);
  const { keptFor: _, ...kept } = match.seats[seat] as Seat;
  const seats = match.seats.with(seat, { ...kept, player: { id, keyHash } });
  return takeStep(game, { ...match, seats }, { kind: "resume", seat }, now).match;
}

/** Of a match that is over. */
export function resultOf(game: Game, match: Match): TableResult {
  const { play } = match;
  if (!play) return { winners: [], points: [], buncos: [] };
  const { points, buncos } = game.view(play.state, true) as TableResult;
  const counted = rollsOf(game, match)?.filter(({ owner }) => owner !== null) ?? [];
  const threw = [...match.seats.keys()].filter((seat) =>
    counted.some(({ owner, thrower }) => owner === seat && thrower?.by === "player"),
  );
  return { winners: winnersOf(play), points, buncos, rolls: withRolls({}, counted), threw };
}
