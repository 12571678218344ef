import type { Advice, Solver } from "../engine/index.ts";
import type { BattleMove, BattleView } from "./battle-simulator.ts";
import { oddsOf, solvedOnce } from "./solving.ts";

type ShownAction = BattleView["actions"][number];

// Constants from the rules that the view does not show.
const SWORD_SHARE = 0.35;
const CRASH = [1, 8] as const;
const MOST_WARRIOR = 40;

const TOLERANCE = 1e-9;
const SWEEPS_TO_A_LEAP = 4;

/**
 * Speeds up the iteration. Changes that shrink by a steady factor form a geometric series, so this adds the rest of it
 * at once.
 */
function leap(values: Float64Array, before: Float64Array, shrink: number): void {
  const rest = shrink / (1 - shrink);
  for (let at = 0; at < values.length; at++) {
    values[at] = (values[at] as number) + rest * ((values[at] as number) - (before[at] as number));
  }
}

/** The odds of each amount, and the chance of a miss, for an action that is chosen with the chance `share`. */
function effectOf(actions: ShownAction[], id: string, share = 1): { odds: Float64Array; miss: number } {
  const { dice, hitChance } = actions.find((action) => action.id === id) as ShownAction;
  const hit = hitChance ?? 1;
  return { odds: oddsOf(dice.split("d").map(Number) as [number, number], share * hit), miss: share * (1 - hit) };
}

/**
 * Solves the battle by value iteration. The Warrior never heals, so the positions with one number of Warrior hit points
 * form a layer that depends only on itself and lower layers. A sweep updates a layer in order of rising temporary hit
 * points.
 */
class Battle {
  readonly #max: number;
  readonly #claws;
  readonly #fangs;
  readonly #rests: number;
  readonly #runes: number;
  readonly #swordMiss: number;
  readonly #blows: Float64Array;
  readonly #crashes: Float64Array;
  /**
   * The Mugwump's chance of winning on its own turn, and (`#waiting`) on the Warrior's. A row is indexed by the
   * Mugwump's hit points.
   */
  readonly #acting: Float64Array;
  readonly #waiting: Float64Array;
  readonly #clawed: Float64Array;
  readonly #bitten: Float64Array;
  readonly #crashed: Float64Array;
  #layers = 0;

  constructor(max: number, actions: ShownAction[]) {
    const sword = effectOf(actions, "sword", SWORD_SHARE);
    const charge = effectOf(actions, "charge", 1 - SWORD_SHARE);
    this.#max = max;
    this.#claws = effectOf(actions, "claws");
    this.#fangs = effectOf(actions, "fangs");
    this.#rests = effectOf(actions, "meditate").odds.length - 1;
    this.#runes = effectOf(actions, "rune").odds.length - 1;
    this.#swordMiss = sword.miss;
    this.#blows = charge.odds.map((chance, damage) => chance + (sword.odds[damage] ?? 0));
    this.#crashes = oddsOf(CRASH, charge.miss);
    this.#acting = new Float64Array(this.#row(MOST_WARRIOR + 1, 0)).fill(1, 0, this.#row(1, 0));
    this.#waiting = this.#acting.slice();
    this.#clawed = new Float64Array(max + 1);
    this.#bitten = new Float64Array(max + 1);
    this.#crashed = new Float64Array(max + 1);
  }

  advise(mugwump: number, warrior: number, temporary: number): Advice<BattleMove>[] {
    while (this.#layers < warrior) this.#settle(++this.#layers);
    this.#weighHits(warrior, temporary);
    const row = this.#row(warrior, temporary);
    const missed = this.#waiting[row + mugwump] as number;
    return [
      { move: { action: "claws" }, chance: (this.#clawed[mugwump] as number) + this.#claws.miss * missed },
      { move: { action: "fangs" }, chance: (this.#bitten[mugwump] as number) + this.#fangs.miss * missed },
      { move: { action: "meditate" }, chance: this.#meditating(row, mugwump) },
    ];
  }

  #row(warrior: number, temporary: number): number {
    return (warrior * (this.#runes + 1) + temporary) * (this.#max + 1);
  }

  /**
   * Fills `sum` with the expected value of `table` after a hit on the Warrior. The Mugwump heals by the fraction `feed`
   * of the damage.
   */
  #hurt(
    sum: Float64Array,
    table: Float64Array,
    odds: Float64Array,
    warrior: number,
    temporary: number,
    feed = 0,
  ): void {
    const max = this.#max;
    sum.fill(0);
    for (let damage = 1; damage < odds.length; damage++) {
      const chance = odds[damage] as number;
      const through = Math.max(0, damage - temporary);
      const row = this.#row(Math.max(0, warrior - through), temporary - damage + through);
      const healed = Math.floor(damage * feed) | 0;
      for (let mugwump = 1; mugwump <= max; mugwump++) {
        sum[mugwump] = (sum[mugwump] as number) + chance * (table[row + Math.min(max, mugwump + healed)] as number);
      }
    }
  }

  #weighHits(warrior: number, temporary: number): void {
    this.#hurt(this.#clawed, this.#waiting, this.#claws.odds, warrior, temporary);
    this.#hurt(this.#bitten, this.#waiting, this.#fangs.odds, warrior, temporary, 0.5);
  }

  #meditating(row: number, mugwump: number): number {
    const waiting = this.#waiting;
    const healable = Math.min(this.#rests, this.#max - mugwump);
    let sum = (this.#rests - healable) * (waiting[row + this.#max] as number);
    for (let at = row + mugwump + healable; at > row + mugwump; at--) sum += waiting[at] as number;
    return sum / this.#rests;
  }

  #afterRune(row: number, mugwump: number): number {
    let sum = 0;
    for (let rune = 1; rune <= this.#runes; rune++)
      sum += this.#acting[row + rune * (this.#max + 1) + mugwump] as number;
    return sum / this.#runes;
  }

  /**
   * The Mugwump's chance, summed over every result of the Warrior's attack except a missed sword, which `#sweep`
   * handles.
   */
  #afterAttack(row: number, mugwump: number): number {
    const blows = this.#blows;
    const acting = this.#acting;
    let sum = this.#crashed[mugwump] as number;
    for (let damage = Math.min(mugwump, blows.length) - 1; damage > 0; damage--) {
      sum += (blows[damage] as number) * (acting[row + mugwump - damage] as number);
    }
    return sum;
  }

  /**
   * Updates one row, and returns the largest change. When both sides miss, the position repeats, and that loop is
   * solved algebraically.
   */
  #sweep(warrior: number, temporary: number): number {
    const row = this.#row(warrior, temporary);
    const repeats = temporary ? this.#swordMiss : 0;
    const [clawsMiss, fangsMiss] = [this.#claws.miss, this.#fangs.miss];
    this.#weighHits(warrior, temporary);
    if (temporary) this.#hurt(this.#crashed, this.#acting, this.#crashes, warrior, temporary);
    let change = 0;
    for (let mugwump = 1; mugwump <= this.#max; mugwump++) {
      const answered = temporary ? this.#afterAttack(row, mugwump) : this.#afterRune(row, mugwump);
      const claws = ((this.#clawed[mugwump] as number) + clawsMiss * answered) / (1 - clawsMiss * repeats);
      const fangs = ((this.#bitten[mugwump] as number) + fangsMiss * answered) / (1 - fangsMiss * repeats);
      const best = Math.max(claws, fangs, this.#meditating(row, mugwump));
      const waiting = answered + repeats * best;
      change = Math.max(change, Math.abs(waiting - (this.#waiting[row + mugwump] as number)));
      this.#acting[row + mugwump] = best;
      this.#waiting[row + mugwump] = waiting;
    }
    return change;
  }

  #settle(warrior: number): void {
    const [below, start, end] = [this.#row(warrior - 1, 0), this.#row(warrior, 0), this.#row(warrior + 1, 0)];
    const layers = [this.#acting, this.#waiting].map((table) =>
      table.copyWithin(start, below, start).subarray(start, end),
    );
    for (let sweeps = 1, lastChange = 1; lastChange > TOLERANCE; sweeps++) {
      const before = sweeps % SWEEPS_TO_A_LEAP === 0 ? layers.map((layer) => layer.slice()) : [];
      let change = 0;
      for (let temporary = 0; temporary <= this.#runes; temporary++) {
        change = Math.max(change, this.#sweep(warrior, temporary));
      }
      const shrink = change / lastChange;
      if (change > TOLERANCE && shrink < 0.9) {
        for (const [index, old] of before.entries()) leap(layers[index] as Float64Array, old, shrink);
      }
      lastChange = change;
    }
  }
}

const battleFor = solvedOnce(([max, actions]: [number, ShownAction[]]) => new Battle(max, actions));

export default {
  game: "battle-simulator",
  solve({ mugwump, warrior, actions }) {
    if (warrior.hitPoints > MOST_WARRIOR) return null;
    return battleFor([mugwump.maxHitPoints, actions]).advise(mugwump.hitPoints, warrior.hitPoints, warrior.temporary);
  },
  describe: ({ action }) => (action === "meditate" ? "meditating" : `using the ${action}`),
} satisfies Solver<BattleView, BattleMove>;
