import type { Solver } from "../engine/index.ts";
import { damageOf, MAX_DAMAGE_INPUT } from "./damage.ts";
import type { DuelMove, DuelView } from "./damage-duel.ts";
import { solvedOnce } from "./solving.ts";

const INPUTS = MAX_DAMAGE_INPUT + 1;

interface DuelSetup {
  hero: Omit<DuelView["hero"], "hitPoints">;
  monster: Pick<DuelView["monster"], "maxHitPoints" | "strength">;
  powers: number[];
}

/** Chances of winning, indexed by the hero's hit points. */
type Chances = Float64Array;
/** The chance once the hero has struck, by the weapons left (one bit each) and then the monster's hit points. */
type ChanceGrid = Chances[][];

function raise(best: Chances, row: Chances): void {
  for (let hero = 1; hero < best.length; hero++) {
    if ((row[hero] as number) > (best[hero] as number)) best[hero] = row[hero] as number;
  }
}

function addShifted(sum: Chances, row: Chances, shift: number, weight: number): void {
  for (let hero = shift + 1; hero < sum.length; hero++) {
    sum[hero] = (sum[hero] as number) + weight * (row[hero - shift] as number);
  }
}

/** Every move uses up a weapon, so one pass from the smallest sets of weapons to the largest is exact. */
function solveDuel({ hero, monster, powers }: DuelSetup): ChanceGrid {
  const newRow = (): Chances => new Float64Array(hero.maxHitPoints + 1);
  const [won, lost, best, opening] = [newRow().fill(1), newRow(), newRow(), newRow()];
  const answers = new Map<number, number>();
  for (let weapon = 0; weapon < INPUTS; weapon++) {
    const damage = damageOf({ strength: monster.strength, weapon, protection: hero.protection });
    answers.set(damage, (answers.get(damage) ?? 0) + 1 / INPUTS);
  }

  const rows: ChanceGrid = [];
  for (let left = 0; left < 2 ** powers.length - 1; left++) {
    const choices = powers.flatMap((power, place) =>
      left & (1 << place) ? { blow: hero.strength + power, rest: rows[left - (1 << place)] as Chances[] } : [],
    );
    const reach = choices.reduce((sum, { blow }) => sum + blow, 0);
    rows[left] = Array.from({ length: monster.maxHitPoints + 1 }, (_, hitPoints) => {
      if (hitPoints === 0) return won;
      if (hitPoints > reach) return lost;
      opening.fill(0);
      for (let guard = 0; guard < INPUTS; guard++) {
        best.fill(0);
        for (const { blow, rest } of choices) {
          const row = rest[Math.max(0, hitPoints - Math.max(0, blow - guard))] as Chances;
          if (row !== lost) raise(best, row);
        }
        addShifted(opening, best, 0, 1 / INPUTS);
      }
      const row = newRow();
      for (const [damage, chance] of answers) addShifted(row, opening, damage, chance);
      return row;
    });
  }
  return rows;
}

const rowsFor = solvedOnce(solveDuel);

export default {
  game: "damage-duel",
  solve({ hero: { hitPoints, ...hero }, monster, weapons }) {
    const { maxHitPoints, strength } = monster;
    const rows = rowsFor({ hero, monster: { maxHitPoints, strength }, powers: weapons.map(({ power }) => power) });
    const left = weapons.reduce((bits, { used }, place) => (used ? bits : bits + (1 << place)), 0);
    return weapons.flatMap(({ id, damage, used }, place) => {
      if (used) return [];
      const row = rows[left - (1 << place)]?.[Math.max(0, monster.hitPoints - damage)] as Chances;
      return { move: { weapon: id }, chance: row[hitPoints] as number };
    });
  },
  describe: ({ weapon }, { monster }) => `the ${weapon} against protection ${monster.protection}`,
} satisfies Solver<DuelView, DuelMove>;
