import * as z from "zod/mini";
import { type Placed, placed, type Scored } from "../../contests/places.ts";
import { type Schedule, tableResultSchema } from "../../contests/rounds.ts";
import { tableResultOf } from "../../contests/scheduled-match.ts";
import { count } from "../../core/stored-fields.ts";
import type { Game } from "../../engine/game.ts";
import { sum } from "../../engine/numbers.ts";
import type { Match } from "../../matches/match.ts";

/** `points` and `buncos` are by seat. */
export const nightResultSchema = z.extend(tableResultSchema, { points: z.array(count), buncos: z.array(count) });

export type NightResult = z.infer<typeof nightResultSchema>;
export type Night = Schedule<NightResult>;

export function nightResultOf(game: Game, match: Match): NightResult {
  const { points = [], buncos = [] } = match.play ? (game.view(match.play.state, true) as Partial<NightResult>) : {};
  return { ...tableResultOf(game, match), points, buncos };
}

/** `score` is the rounds won, and `points` are those of the player's teams. */
export type NightScore = Scored & { buncos: number; points: number; losses: number; hasThrown: boolean };

/** A score for each guest, ranked or not. */
export function scoresOf({ guests, rounds }: Night): NightScore[] {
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
      const total = scores[index] as NightScore;
      total.played++;
      total.hasThrown ||= result.threw?.includes(seat) ?? !guests[index]?.house;
      total[result.winners.includes(seat) ? "score" : "losses"]++;
      total.buncos += result.buncos[seat] ?? 0;
      total.points += sum(result.points.filter((_, each) => each % 2 === seat % 2));
    }
  }
  return scores;
}

/** Ranks those who have finished a round in which they made a throw of their own. */
export function nightStandings(night: Night): Placed<NightScore>[] {
  return placed(
    scoresOf(night).filter(({ hasThrown }, index) => hasThrown && !night.guests[index]?.withdrawn),
    (one, other) => other.score - one.score || other.buncos - one.buncos || other.points - one.points,
  );
}

/** The names of those who have the most, if anyone has any. */
export function havingMost(standings: readonly NightScore[], figure: "buncos" | "losses"): string[] {
  const most = Math.max(1, ...standings.map((row) => row[figure]));
  return standings.filter((row) => row[figure] === most).map(({ name }) => name);
}
