import type { Solver } from "../engine/index.ts";
import { nameAmong } from "./monster-names.ts";
import type { MonsterTrialsMove, MonsterTrialsView } from "./monster-trials.ts";
import { oddsOf, solvedOnce } from "./solving.ts";

type ShownMonster = MonsterTrialsView["monsters"][number];

/** One more than any monster's hit points. A line-up is a number in this base, with a digit for each monster. */
const BASE = 15;
const ATTACKS = [
  { attack: "sword", odds: oddsOf([2, 6]) },
  { attack: "arrow", odds: oddsOf([1, 12]) },
] as const;

/** Every attack wounds, so one pass from the weakest line-up to the strongest is exact. */
class Arena {
  readonly #damageRanges: number[][];
  readonly #width: number;
  /** The chance of winning with best play, at [line-up × width + the hero's hit points]. */
  readonly #best: Float64Array;
  readonly #wounding: Float64Array;
  readonly #chances: Float64Array;

  constructor(hero: number, damageRanges: number[][]) {
    const [width, lineUps] = [hero + 1, BASE ** damageRanges.length];
    const best = new Float64Array(lineUps * width).fill(1, 1, width);
    this.#damageRanges = damageRanges;
    this.#width = width;
    this.#best = best;
    this.#wounding = new Float64Array(width);
    this.#chances = new Float64Array(width);
    for (let lineUp = 1; lineUp < lineUps; lineUp++) {
      for (let place = 0, unit = 1; place < damageRanges.length; place++, unit *= BASE) {
        if (Math.floor(lineUp / unit) % BASE === 0) continue;
        for (const { odds } of ATTACKS) {
          const chances = this.attacking(lineUp, place, unit, odds);
          for (let left = 1, at = lineUp * width + 1; left < width; left++, at++) {
            if ((chances[left] as number) > (best[at] as number)) best[at] = chances[left] as number;
          }
        }
      }
    }
  }

  /**
   * The chance of winning after one attack, indexed by the hero's hit points. `unit` is the place value of the target's
   * digit. The next call overwrites the result.
   */
  attacking(lineUp: number, place: number, unit: number, odds: Float64Array): Float64Array {
    const width = this.#width;
    const best = this.#best;
    const wounding = this.#wounding.fill(0);
    const hitPoints = Math.floor(lineUp / unit) % BASE;
    let slays = 0;
    for (let damage = 1; damage < odds.length; damage++) {
      const chance = odds[damage] as number;
      if (damage >= hitPoints) slays += chance;
      else {
        const row = (lineUp - damage * unit) * width;
        for (let left = 1; left < width; left++) {
          wounding[left] = (wounding[left] as number) + chance * (best[row + left] as number);
        }
      }
    }

    const range = this.#damageRanges[place] as number[];
    const low = range[0] as number;
    const high = range[1] as number;
    const slain = (lineUp - hitPoints * unit) * width;
    const chances = this.#chances;
    // A sliding-window sum over the damage that the monster's counterattack can do.
    let answered = 0;
    for (let left = 1; left < width; left++) {
      if (left > low) answered += wounding[left - low] as number;
      if (left > high + 1) answered -= wounding[left - high - 1] as number;
      chances[left] = slays * (best[slain + left] as number) + answered / (high - low + 1);
    }
    return chances;
  }
}

const arenaFor = solvedOnce(([hero, damageRanges]: [number, number[][]]) => new Arena(hero, damageRanges));

export default {
  game: "monster-trials",
  solve({ hero, monsters }) {
    if (monsters.some(({ hitPoints }) => hitPoints >= BASE)) return null;
    // Sorted by kind, so that the same monsters in any order share one solution.
    const sorted = monsters.toSorted((one, other) => Number(one.kind > other.kind) - Number(one.kind < other.kind));
    const arena = arenaFor([hero.maxHitPoints, sorted.map(({ damage }) => damage)]);
    const lineUp = sorted.reduce((sum, { hitPoints }, place) => sum + hitPoints * BASE ** place, 0);
    return monsters.flatMap((monster, target) => {
      const place = sorted.indexOf(monster);
      return ATTACKS.map(({ attack, odds }) => ({
        move: { target, attack },
        chance: arena.attacking(lineUp, place, BASE ** place, odds)[hero.hitPoints] as number,
      }));
    });
  },
  describe({ target, attack }, { monsters }) {
    const monster = monsters[target] as ShownMonster;
    return `the ${attack} on the ${nameAmong(monsters, monster, monster.name)}`;
  },
} satisfies Solver<MonsterTrialsView, MonsterTrialsMove>;
