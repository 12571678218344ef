import { sum } from "../engine/numbers.ts";
import type { MatchEvent, ShownBeat } from "../engine/story.ts";
import { adviceOn, bestOf, type Choice, MARGIN, worthOf } from "./consult.ts";
import { MEASURES, measureOf } from "./measures.ts";

/** One move in a review. `choice`, `luck` and `after` all refer to the reviewed seat, in the review's measure. */
export interface ReviewStep {
  /** The move's number, from 1, which is also the step at which a replay shows it. */
  move: number;
  /** The seat that moved. If `made` is absent, it made no move: it left, or the match was cut short. */
  seat: number;
  made?: Choice;
  best?: Choice;
  byHouse: boolean;
  /** How much the choice of move changed its prospects. `luck` is how much the dice then changed them. */
  choice: number;
  luck: number;
  after: number;
}

/** `start + choices + rival + luck` is the result: the score, or else 1 for a win and 0 for a loss. */
export interface Split {
  start: number;
  choices: number;
  /** What the other seat's choices gave away. In a game for points, it is 0. */
  rival: number;
  luck: number;
}

export interface Review extends Split {
  /** The chance of winning, or the expected final total. */
  measure: "chance" | "total";
  result: number;
  won: boolean;
  steps: ReviewStep[];
}

/** A finished match. For a solver of chances, it has one seat, or two with one winner. */
export interface FinishedMatch {
  events: readonly MatchEvent[];
  beats: readonly ShownBeat[];
  /** The solver's advice at each beat. */
  advice: readonly (Choice[] | null)[];
  winners: readonly number[];
  scores?: readonly number[];
}

const bestWorth = (choices: Choice[] | null | undefined): number => worthOf(bestOf(choices as Choice[]));

/** A seat's chance of winning at each beat. The other seat's chance is its chance of losing. */
function chancesOf({ beats, advice, winners }: FinishedMatch, seat: number): number[] {
  return beats.map(({ turn }, beat) => {
    if (turn === null) return Number(winners.includes(seat));
    return turn === seat ? bestWorth(advice[beat]) : 1 - bestWorth(advice[beat]);
  });
}

/** A seat's expected final total at each beat. While others play, it is that of the seat's next move. */
function totalsOf({ beats, advice }: FinishedMatch, seat: number, score: number): number[] {
  const totals: number[] = [];
  let total = score;
  for (let beat = beats.length - 1; beat >= 0; beat--) {
    if (beats[beat]?.turn === seat) total = bestWorth(advice[beat]);
    totals.unshift(total);
  }
  return totals;
}

/** What each move did to `worths`, which has one for each beat. Null if the advice leaves out a move that was made. */
function stepsOf({ events, beats, advice }: FinishedMatch, seat: number, worths: number[]): ReviewStep[] | null {
  const steps: ReviewStep[] = [];
  for (let beat = 1; beat < beats.length; beat++) {
    const { seq, turn } = beats[beat - 1] as ShownBeat;
    const [before, after] = [worths[beat - 1] as number, worths[beat] as number];
    const mover = events.slice(seq, beats[beat]?.seq).find(({ by }) => by);
    const move = steps.length + 1;
    if (mover) {
      const choices = advice[beat - 1] as Choice[];
      const [made, best] = [adviceOn(choices, mover.move), bestOf(choices)];
      if (!made) return null;
      const cost = worthOf(best) - worthOf(made);
      const choice = cost > MARGIN ? (turn === seat ? -cost : cost) : 0;
      const byHouse = mover.by === "house";
      steps.push({ move, seat: turn as number, made, best, byHouse, choice, luck: after - before - choice, after });
    } else if (beats[beat]?.turn === null) {
      steps.push({ move, seat, byHouse: false, choice: after - before, luck: 0, after });
    }
  }
  return steps;
}

const leavingOf = (events: readonly MatchEvent[], seat: number): MatchEvent | undefined =>
  events.find((event) => event.type === "leave" && event.seat === seat);

/** Whoever leaves has lost, however the house goes on to do in their seat. So for them, the match ends there. */
function untilLeaving(match: FinishedMatch, seat: number): FinishedMatch {
  const leaving = leavingOf(match.events, seat);
  if (!leaving) return match;
  const beats = match.beats.filter(({ seq }) => seq < leaving.seq);
  return { ...match, beats: [...beats, { seq: leaving.seq, turn: null, view: null }], winners: [] };
}

function stepsInChance(played: FinishedMatch, seat: number): ReviewStep[] | null {
  const match = untilLeaving(played, seat);
  return stepsOf(match, seat, chancesOf(match, seat));
}

/** Other seats' moves do nothing to a seat's points, so they are left out. */
function stepsInPoints(match: FinishedMatch, seat: number): ReviewStep[] | undefined {
  const score = match.scores?.[seat];
  if (score === undefined) return undefined;
  return stepsOf(match, seat, totalsOf(match, seat, score))?.filter((step) => step.seat === seat);
}

/** Splits a seat's result into choices and luck, move by move. Null unless the advice covers every move. */
export function reviewOf(match: FinishedMatch, seat: number): Review | null {
  const { events, beats, advice, winners } = match;
  const opening = advice[0]?.[0];
  if (!opening || beats.some(({ turn }, beat) => turn !== null && !advice[beat])) return null;
  const measure = measureOf(opening);
  if (measure === "to-come") return null;
  const steps = measure === "chance" ? stepsInChance(match, seat) : stepsInPoints(match, seat);
  const [first, last] = [steps?.[0], steps?.at(-1)];
  if (!steps || !first || !last) return null;

  const total = (part: (step: ReviewStep) => number): number => sum(steps.map(part));
  return {
    measure,
    result: last.after,
    won: winners.includes(seat) && !leavingOf(events, seat),
    steps,
    start: first.after - first.luck - first.choice,
    choices: total((step) => (step.seat === seat ? step.choice : 0)),
    rival: total((step) => (step.seat === seat ? 0 : step.choice)),
    luck: total(({ luck }) => luck),
  };
}

const tenthsIn =
  ({ measure }: Review) =>
  (worth: number): number =>
    Math.round(worth * MEASURES[measure].scale * 10) || 0;

/**
 * Rounds a split to tenths of a point, or of a percentage point. Luck absorbs the rounding, so that the parts still add
 * up to the result.
 */
export function inTenths(review: Review): Split {
  const tenths = tenthsIn(review);
  const [start, choices, rival] = [tenths(review.start), tenths(review.choices), tenths(review.rival)];
  return { start, choices, rival, luck: tenths(review.result) - start - choices - rival };
}

/** Rounds each step's choice and luck to tenths, so that they add up to the change in the rounded figure. */
export function stepsInTenths(review: Review): Pick<ReviewStep, "choice" | "luck">[] {
  const tenths = tenthsIn(review);
  return review.steps.map(({ choice, after }, index) => {
    const before = review.steps[index - 1]?.after ?? review.start;
    return { choice: tenths(choice), luck: tenths(after) - tenths(before) - tenths(choice) };
  });
}
