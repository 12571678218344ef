import type { Solver } from "../engine/index.ts";
import type { PigMove, PigView } from "./pig.ts";
import { solvedOnce } from "./solving.ts";

const TOLERANCE = 1e-13;

/**
 * Solves two-player Pig by iteration. Banked points never fall, so only the scores (a, b) and (b, a) depend on each
 * other, and each such pair is solved by itself, from the highest down.
 */
class Race {
  readonly #goal: number;
  /** The chance as a turn begins, at [own banked points × goal + the other's]. */
  readonly #opening: Float64Array;
  /**
   * The chances within the turn last computed, indexed by banked plus turn points. From the goal up, the chance is 1.
   */
  readonly #reached: Float64Array;

  constructor(goal: number) {
    this.#goal = goal;
    this.#opening = new Float64Array(goal * goal);
    this.#reached = new Float64Array(goal + 6).fill(1);
    for (let high = goal - 1; high >= 0; high--) for (let low = high; low >= 0; low--) this.#settle(high, low);
  }

  /** The chance after passing the die with these points banked. */
  passing(own: number, other: number): number {
    return 1 - (this.#opening[other * this.#goal + own] as number);
  }

  rolling(own: number, other: number, turnPoints: number): number {
    const reached = this.#reached;
    const bust = this.passing(own, other);
    for (let total = this.#goal - 1; ; total--) {
      let sum = bust;
      for (let face = 2; face <= 6; face++) sum += reached[total + face] as number;
      if (total <= own + turnPoints) return sum / 6;
      reached[total] = Math.max(sum / 6, this.passing(total, other));
    }
  }

  #settle(high: number, low: number): void {
    const opening = this.#opening;
    const [ahead, behind] = [high * this.#goal + low, low * this.#goal + high];
    opening[behind] = opening[behind + this.#goal] ?? 0;
    for (let change = 1; change > TOLERANCE; ) {
      const before = opening[behind] as number;
      opening[ahead] = this.rolling(high, low, 0);
      opening[behind] = this.rolling(low, high, 0);
      change = Math.abs((opening[behind] as number) - before);
    }
  }
}

const raceTo = solvedOnce((goal: number) => new Race(goal));

export default {
  game: "pig",
  oneWinner: true,
  solve({ goal, seat, banked, turnPoints }) {
    // With three or more seats there is no single best move: it depends on whom the others would rather see win.
    if (banked.length !== 2) return null;
    const race = raceTo(goal);
    const [own, other] = [banked[seat] as number, banked[1 - seat] as number];
    const roll = { move: { action: "roll" }, chance: race.rolling(own, other, turnPoints) } as const;
    return turnPoints ? [roll, { move: { action: "hold" }, chance: race.passing(own + turnPoints, other) }] : [roll];
  },
  describe: ({ action }, { turnPoints }) => `${action === "roll" ? "rolling" : "holding"} at ${turnPoints}`,
} satisfies Solver<PigView, PigMove>;
