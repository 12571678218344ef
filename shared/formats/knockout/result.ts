// What one match of a knockout decides.

import * as z from "zod/mini";
import { type Schedule, tableResultSchema } from "../../contests/rounds.ts";
import { tableResultOf } from "../../contests/scheduled-match.ts";
import { count } from "../../core/stored-fields.ts";
import type { Game } from "../../engine/game.ts";
import { readLog, type Step } from "../../engine/log.ts";
import type { Match } from "../../matches/match.ts";
import { seatsMovedBy } from "../../matches/rolls.ts";

export const knockoutResultSchema = z.extend(tableResultSchema, {
  /** Why `winners` does not follow the dice: the other seat left or made no move, or the knockout was ended first. */
  because: z.optional(z.enum(["left", "absent", "ended"])),
  /** Seats whose turn never came. They count as having played. */
  hadNoTurn: z.optional(z.array(count)),
  /** By seat, if they were entered at a real table. */
  points: z.optional(z.array(count)),
});

export type KnockoutResult = z.infer<typeof knockoutResultSchema>;
export type Knockout = Schedule<KnockoutResult>;

/** The seat that left first. The house holds a seat only if its guest left as the table opened. */
function firstToLeave({ seats }: Match, steps: Step[]): number | undefined {
  const neverCame = seats.findIndex(({ holder }) => holder === "house");
  if (neverCame >= 0) return neverCame;
  for (const step of steps) if (step.kind === "leave") return step.seat;
}

export function knockoutResultOf(game: Game, match: Match): KnockoutResult {
  const { threw, ...played } = tableResultOf(game, match);
  if (!threw) return played;
  const moved = [...threw, ...seatsMovedBy("house", game, match)];
  const result = { ...played, threw, hadNoTurn: [...match.seats.keys()].filter((seat) => !moved.includes(seat)) };

  const steps = readLog(match.play?.log ?? "");
  const leaver = firstToLeave(match, steps);
  if (leaver !== undefined) return { ...result, winners: [1 - leaver], because: "left" };
  if (steps.some(({ kind }) => kind === "call")) return { ...result, winners: [], because: "ended" };
  if (threw.length === 1 && !result.hadNoTurn.length) return { ...result, winners: threw, because: "absent" };
  return result;
}
