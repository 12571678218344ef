import { sum } from "../../engine/numbers.ts";
import type { Party } from "./seating.ts";
import { type Placed, placed, type Scored } from "../../contests/places.ts";

/** `score` is the rounds won, and `points` are those of the player's teams. */
export type PartyScore = Scored & { buncos: number; points: number; losses: number; hasThrown: boolean };

/** By guest, ranked or not. */
export function scoresOf({ guests, rounds }: Party): PartyScore[] {
  const scores = guests.map(({ playerId, name }) => ({
    playerId,
    name,
    score: 0,
    played: 0,
    buncos: 0,
    points: 0,
    losses: 0,
    hasThrown: false,
  }));
  for (const { seats, result } of rounds.flat()) {
    if (!result?.winners.length) continue;
    for (const [seat, index] of seats.entries()) {
      const total = scores[index] as PartyScore;
      total.played++;
      total.hasThrown ||= result.threw?.includes(seat) ?? !guests[index]?.house;
      total[result.winners.includes(seat) ? "score" : "losses"]++;
      total.buncos += result.buncos[seat] ?? 0;
      total.points += sum(result.points.filter((_, each) => each % 2 === seat % 2));
    }
  }
  return scores;
}

/** Of those who have finished a round in which they made a throw of their own. */
export function partyStandings(party: Party): Placed<PartyScore>[] {
  return placed(
    scoresOf(party).filter(({ hasThrown }, index) => hasThrown && !party.guests[index]?.withdrawn),
    (one, other) => other.score - one.score || other.buncos - one.buncos || other.points - one.points,
  );
}

/** The names of those who have the most, if anyone has any. */
export function havingMost(standings: readonly PartyScore[], figure: "buncos" | "losses"): string[] {
  const most = Math.max(1, ...standings.map((row) => row[figure]));
  return standings.filter((row) => row[figure] === most).map(({ name }) => name);
}
