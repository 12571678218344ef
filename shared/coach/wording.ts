import type { Review } from "./review.ts";

/** A player whose choices lost less than this much chance in total played well. */
const SMALL_COST = 0.03;
/** A win that needed less luck than this was to be expected. */
const LITTLE_LUCK = 0.25;

/** The sentence that leads a review. `who` is "You" or a name. */
export function verdictOn({ won, steps, start, choices, luck }: Review, seat: number, who: string): string {
  const own = steps.filter((step) => step.seat === seat);
  const last = own.at(-1);
  if (last && !last.made) return `${who} did not play to the end, and gave up a chance of ${percent(-last.choice)}.`;
  if (own.filter(({ byHouse }) => byHouse).length * 2 > own.length) return "The house made most of the moves.";
  if (-choices < SMALL_COST) {
    if (won)
      return luck < LITTLE_LUCK ? `${who} played well, and it paid.` : `${who} played well, and so did the dice.`;
    return -luck < LITTLE_LUCK && start < LITTLE_LUCK
      ? `${who} played well, but the odds were poor from the start.`
      : `${who} played well, and the dice did not.`;
  }
  if (won) return `${who} gave some chances away, and still won.`;
  if (luck > 0) return "The dice were kind, but the choices gave the match away.";
  return choices < luck ? "The choices cost more than the dice did." : "The dice cost more than the choices did.";
}

/** A chance as a percentage. Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance < 1e-12 || chance > 1 - 1e-12) return `${Math.round(chance) * 100}%`;
  if (chance < 0.0005) return "under 0.1%";
  return chance >= 0.9995 ? "over 99.9%" : `${(chance * 100).toFixed(1)}%`;
}

/** A change in tenths of a percentage point, as "+1.5" or "−0.2". */
export function signed(tenths: number): string {
  return (tenths < 0 ? "−" : tenths > 0 ? "+" : "") + (Math.abs(tenths) / 10).toFixed(1);
}
