import { Dice } from "../engine/dice.ts";
import { type Face, numberOn, rollerOf } from "./die.ts";
import { type Distribution, distributionOf, type Trial } from "./distribution.ts";

/** The rolls of one trial. It keeps only the counts, because the seed gives the same rolls again for a file. */
export class Run {
  readonly trial: Trial;
  readonly seed: string;
  readonly distribution: Distribution;
  /** How often each of the distribution's results has come up. */
  readonly observed: number[];
  rolls = 0;
  readonly #dice: Dice;
  readonly #rollers: ((dice: Dice) => number)[];
  readonly #faces: Face[][];
  readonly #numbers: number[][];
  readonly #places: Map<Face, number>;
  /** The side that each die last showed. */
  readonly #sides: number[];

  constructor(trial: Trial, seed: string) {
    this.trial = trial;
    this.seed = seed;
    this.distribution = distributionOf(trial);
    this.observed = this.distribution.results.map(() => 0);
    this.#dice = new Dice(seed);
    this.#rollers = trial.dice.map(rollerOf);
    this.#faces = trial.dice.map((die) => die.map(({ face }) => face));
    this.#numbers = this.#faces.map((faces) => faces.map((face) => numberOn(face) ?? 0));
    this.#places = new Map(this.distribution.results.map((result, place) => [result, place]));
    this.#sides = trial.dice.map(() => 0);
  }

  /** The faces of the latest roll. */
  get faces(): Face[] {
    return this.#sides.map((side, die) => this.#faces[die]?.[side] as Face);
  }

  /** The total, difference or highest of the latest roll. */
  get result(): number {
    let total = 0;
    let lowest = Number.POSITIVE_INFINITY;
    let highest = Number.NEGATIVE_INFINITY;
    for (let die = 0; die < this.#sides.length; die++) {
      const number = this.#numbers[die]?.[this.#sides[die] as number] as number;
      total += number;
      lowest = Math.min(lowest, number);
      highest = Math.max(highest, number);
    }
    const { count } = this.trial;
    return count === "total" ? total : count === "highest" ? highest : highest - lowest;
  }

  roll(times = 1): void {
    const rollers = this.#rollers;
    for (let left = times; left > 0; left--) {
      for (let die = 0; die < rollers.length; die++) this.#sides[die] = rollers[die]?.(this.#dice) as number;
      if (this.trial.count === "face") for (const face of this.faces) this.#count(face);
      else this.#count(this.result);
    }
    this.rolls += times;
  }

  #count(result: Face): void {
    (this.observed[this.#places.get(result) as number] as number)++;
  }
}

/** A heading, and then a row for each of a run's first rolls. */
export function* rowsOf({ trial, seed, rolls }: Run, most = rolls): Generator<Face[]> {
  const again = new Run(trial, seed);
  const hasResult = trial.count !== "face";
  yield ["roll", ...trial.dice.map((_, die) => `die ${die + 1}`), ...(hasResult ? [trial.count] : [])];
  while (again.rolls < Math.min(rolls, most)) {
    again.roll();
    yield [again.rolls, ...again.faces, ...(hasResult ? [again.result] : [])];
  }
}
