import { type Placed, placed, type Scored } from "../../contests/places.ts";
import { bracketOf } from "./bracket.ts";
import type { Knockout } from "./result.ts";

/** `score` is matches won. `reached` is the round that they came to, counted from 1, and one more for the champion. */
export type KnockoutScore = Scored & { reached: number; hasPlayed: boolean };

/** A score for each guest, ranked or not. */
export function scoresOf(knockout: Knockout): KnockoutScore[] {
  const scores = knockout.guests.map(({ playerId, name }) => ({
    playerId,
    name,
    score: 0,
    played: 0,
    reached: 1,
    hasPlayed: false,
  }));
  for (const { through } of bracketOf(knockout).flat())
    if (typeof through === "number") (scores[through] as KnockoutScore).reached++;
  for (const { seats, result } of knockout.rounds.flat()) {
    if (!result?.threw) continue;
    for (const [seat, guest] of seats.entries()) {
      const total = scores[guest] as KnockoutScore;
      total.played++;
      total.hasPlayed ||= result.threw.includes(seat) || !!result.hadNoTurn?.includes(seat);
      if (result.winners.length === 1 && result.winners[0] === seat) total.score++;
    }
  }
  return scores;
}

/** Those who went out in one round share a place. Someone for whom the house made every move is not ranked. */
export function knockoutStandings(knockout: Knockout): Placed<KnockoutScore>[] {
  return placed(
    scoresOf(knockout).filter(({ hasPlayed }, guest) => hasPlayed && !knockout.guests[guest]?.withdrawn),
    (one, other) => other.reached - one.reached,
  );
}
