// Tells a pupil's judgement from their luck, over several matches of one game.

import { costlyChoices } from "../coach/hints.ts";
import { MEASURES } from "../coach/measures.ts";
import { inTenths, type Review, type ReviewStep } from "../coach/review.ts";
import { SMALL_COST, SMALL_SHARE } from "../coach/wording.ts";
import { sum } from "../engine/numbers.ts";

export const COSTLIEST = 3;
/** Choices that cost this many times what the review calls small were poor. Holding at 20 in Pig costs far less. */
const POOR = 3;
/** Luck that moves the chance of winning by less than this, on average, is ordinary. */
const ORDINARY_LUCK = 0.1;

/** In the review's measure, for one match or as an average of several. `cost` is never below 0. */
export interface Judgement extends Pick<Review, "measure" | "start" | "luck"> {
  cost: number;
}

/** What a report keeps of one seat's review. */
export interface SeatFindings {
  /** Left out unless the pupil played to the end, and made at least half of the seat's moves. */
  judgement?: Judgement;
  /** The pupil's own costliest moves, the worst first. */
  mistakes: Required<ReviewStep>[];
}

export function findingsOf(review: Review, seat: number, hasLeft: boolean): SeatFindings {
  const { measure, start, steps } = review;
  const ofSeat = steps.filter((step) => step.seat === seat);
  const own = ofSeat.filter((step): step is Required<ReviewStep> => !!step.made && !step.byHouse);
  const mistakes = costlyChoices(own, seat).slice(0, COSTLIEST) as typeof own;
  // A match with few of their moves in it costs little, and would make an absent pupil look good.
  const isTheirs = !hasLeft && ofSeat.every(({ made }) => made) && own.length > 0 && own.length * 2 >= ofSeat.length;
  if (!isTheirs) return { mistakes };
  // Luck is rounded as in the match's own review, so that the two agree.
  const luck = inTenths(review).luck / 10 / MEASURES[measure].scale;
  return { judgement: { measure, start, luck, cost: Math.abs(sum(own.map(({ choice }) => choice))) }, mistakes };
}

/** The judgements must be of one game, and so share a measure. */
export function averageOf(judgements: readonly Judgement[]): Judgement | undefined {
  const [first] = judgements;
  const mean = (part: "start" | "cost" | "luck"): number =>
    sum(judgements.map((each) => each[part])) / judgements.length;
  return first && { measure: first.measure, start: mean("start"), cost: mean("cost"), luck: mean("luck") };
}

/** Such as "Good choices, unlucky". */
export function inAWord({ measure, start, cost, luck }: Judgement): string {
  const [small, ordinary] =
    measure === "chance" ? [SMALL_COST, ORDINARY_LUCK] : [start * SMALL_SHARE, start * SMALL_SHARE];
  const choices = cost < small ? "Good choices" : cost < POOR * small ? "Fair choices" : "Poor choices";
  if (Math.abs(luck) < ordinary) return choices;
  return `${choices}, ${luck < 0 ? "unlucky" : "lucky"}`;
}
