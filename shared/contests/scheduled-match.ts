// A table of a round as a match: who gets each seat, and what the contest keeps of it afterwards.

import { withRolls } from "../dice-lab/roll-counts.ts";
import type { Game } from "../engine/game.ts";
import { winnersOf } from "../engine/play.ts";
import { type Match, type Seat, takeStep } from "../matches/match.ts";
import { rollsOf, seatsMovedBy } from "../matches/rolls.ts";
import type { Player } from "../players/player.ts";
import type { Guest, TableResult } from "./rounds.ts";
import { REMOVED_NAME } from "./terms.ts";

/** `player` is the guest's own item, freshly read. If they are still in another match, the seat is kept for them. */
export function seatFor({ playerId, name, house, autoplay, withdrawn }: Guest, player: Player | undefined): Seat {
  if (playerId && withdrawn) return { name: "House", bid: 0, holder: "house", player: null };
  if (!player) return { name: house ? name : REMOVED_NAME, bid: 0, holder: "house", player: null };
  const seat = { name: player.name, bid: 0, holder: "person" } as const;
  if (player.matchId) return { ...seat, player: null, keptFor: player.id, away: true };
  return { ...seat, player: { id: player.id, keyHash: player.keyHash }, away: autoplay };
}

/** Gives a seat that was kept to its player, whose earlier match has ended. */
export function handOverSeat(game: Game, match: Match, { id, name, keyHash }: Player, now: number): Match {
  const seat = match.seats.findIndex(({ keptFor }) => keptFor === id);
  const { keptFor: _, ...kept } = match.seats[seat] as Seat;
  const seats = match.seats.with(seat, { ...kept, name, player: { id, keyHash } });
  return takeStep(game, { ...match, seats }, { kind: "resume", seat }, now).match;
}

/** What every format notes of a match that is over. */
export function tableResultOf(game: Game, match: Match): TableResult {
  if (!match.play) return { winners: [] };
  const counted = rollsOf(game, match)?.filter(({ owner }) => owner !== null) ?? [];
  return { winners: winnersOf(match.play), rolls: withRolls({}, counted), threw: seatsMovedBy("player", game, match) };
}
