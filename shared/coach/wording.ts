import { capitalised } from "../engine/words.ts";
import type { Choice } from "./consult.ts";
import { figureOf } from "./hints.ts";
import { MEASURES } from "./measures.ts";
import type { Review } from "./review.ts";

/** A player whose choices lost less than this much chance in total played well. */
export const SMALL_COST = 0.03;
/** A win that needed less luck than this was to be expected. */
const LITTLE_LUCK = 0.25;
/** In a game for points, choices or luck that moved the score by less than this share of the average did little. */
export const SMALL_SHARE = 0.04;

function blame({ choices, luck }: Review): string {
  return choices < luck ? "The choices cost more than the dice did." : "The dice cost more than the choices did.";
}

function verdictOnResult(review: Review, who: string): string {
  const { won, start, choices, luck } = review;
  if (-choices < SMALL_COST) {
    if (won) return luck < LITTLE_LUCK ? `${who} played well, and it paid.` : `${who} played well, and had good luck.`;
    return -luck < LITTLE_LUCK && start < LITTLE_LUCK
      ? `${who} played well, but the odds were poor from the start.`
      : `${who} played well, but had bad luck.`;
  }
  if (won) return `${who} gave some chances away, and still won.`;
  return luck > 0 ? "The dice were kind, but the choices gave the match away." : blame(review);
}

function verdictOnScore(review: Review, who: string): string {
  const { start, choices, luck } = review;
  const little = start * SMALL_SHARE;
  if (-choices < little) {
    if (Math.abs(luck) < little) return `${who} played well, with ordinary dice.`;
    return luck > 0 ? `${who} played well, and had good luck.` : `${who} played well, but had bad luck.`;
  }
  if (luck >= -choices) return `${who} gave some points away, and the dice made up for it.`;
  return luck > 0 ? "The dice were kind, but the choices threw that away." : blame(review);
}

/** The sentence that leads a review. `who` is "You" or a name. */
export function verdictOn(review: Review, seat: number, who: string): string {
  const own = review.steps.filter((step) => step.seat === seat);
  const last = own.at(-1);
  if (last && !last.made) {
    return `${who} did not play to the end, and gave up ${MEASURES[review.measure].loss(-last.choice)}.`;
  }
  if (own.filter(({ byHouse }) => byHouse).length * 2 > own.length) return "The house made most of the moves.";
  return review.measure === "total" ? verdictOnScore(review, who) : verdictOnResult(review, who);
}

/** Compares the best move with the one that was made. */
export function betterMove(best: Choice, made: Choice): string {
  const [better, worse] = [figureOf(best), figureOf(made)];
  const comparison =
    "points" in best
      ? `it leads to ${better} points on average, and this move to ${worse}`
      : `it wins ${better} of the time, and this move wins ${worse}`;
  return `${capitalised(best.label)} was better: ${comparison}.`;
}

/** A change in tenths of the shown unit, as "+1.5" or "−0.2". */
export function signed(tenths: number): string {
  return (tenths < 0 ? "−" : tenths > 0 ? "+" : "") + (Math.abs(tenths) / 10).toFixed(1);
}
