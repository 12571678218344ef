import * as z from "zod/mini";
import {
  counted,
  defineGame,
  fields,
  listed,
  pick,
  rollBetween,
  rollSum,
  soloStanding,
  wholeNumber,
  withArticle,
  word,
} from "../engine/index.ts";
import { nameAmong } from "./monster-names.ts";

const HERO_HIT_POINTS = 25;
const DIFFICULTIES = ["beginner", "expert"] as const;
const KINDS = ["goblin", "ogre", "troll"] as const;
const ATTACKS = ["sword", "arrow"] as const;
const ATTACK_DICE = { sword: [2, 6], arrow: [1, 12] } as const;
const ENTRANCES = ["Through the gate comes", "Behind it prowls", "Last of all stomps"];

const BESTIARY = {
  beginner: {
    goblin: { name: "Goblin", hitPoints: [5, 7], damage: [4, 6] },
    ogre: { name: "Ogre", hitPoints: [7, 8], damage: [5, 8] },
    troll: { name: "Troll", hitPoints: [6, 9], damage: [5, 9] },
  },
  expert: {
    goblin: { name: "Bloodfang Goblin", hitPoints: [6, 10], damage: [5, 8] },
    ogre: { name: "Ironhide Ogre", hitPoints: [8, 12], damage: [6, 10] },
    troll: { name: "Elder Frost Troll", hitPoints: [10, 14], damage: [8, 12] },
  },
} as const;

const options = fields({ difficulty: z._default(word(DIFFICULTIES), "beginner") });
const move = fields({ target: wholeNumber(0), attack: word(ATTACKS) });
const health = { hitPoints: z.int(), maxHitPoints: z.int() };
const view = z.object({
  difficulty: z.enum(DIFFICULTIES),
  hero: z.object(health),
  /** The monsters that are still alive. A monster keeps its `id` when its place in the list changes. */
  monsters: z.array(
    z.object({ id: z.int(), kind: z.enum(KINDS), name: z.string(), ...health, damage: z.array(z.int()) }),
  ),
});

export type MonsterTrialsOptions = z.infer<typeof options>;
export type MonsterTrialsMove = z.infer<typeof move>;
export type MonsterTrialsView = z.infer<typeof view>;
export type MonsterTrialsFact =
  | { type: "monster"; monster: number; kind: Monster["kind"]; hitPoints: number }
  | { type: "attack"; monster: number; attack: MonsterTrialsMove["attack"]; damage: number; hitPoints: number }
  | { type: "counterattack"; monster: number; damage: number; hitPoints: number };

interface Monster {
  id: number;
  kind: (typeof KINDS)[number];
  hitPoints: number;
  maxHitPoints: number;
}

interface State extends MonsterTrialsOptions {
  hero: number;
  monsters: Monster[];
}

export default defineGame<MonsterTrialsOptions, State, MonsterTrialsMove, MonsterTrialsView, MonsterTrialsFact>({
  id: "monster-trials",
  name: "Monster Trials",
  minSeats: 1,
  maxSeats: 1,
  forChips: false,
  schemas: { options, move, view },

  start({ difficulty }, table) {
    const monsters = ENTRANCES.map((entrance, id) => {
      const kind = pick(table, KINDS);
      const species = BESTIARY[difficulty][kind];
      const hitPoints = rollBetween(table, species.hitPoints);
      const text = `${entrance} ${withArticle(species.name)} with ${hitPoints} hit points.`;
      table.tell(text, { type: "monster", monster: id, kind, hitPoints });
      return { id, kind, hitPoints, maxHitPoints: hitPoints };
    });
    return { difficulty, hero: HERO_HIT_POINTS, monsters };
  },

  standing: ({ hero, monsters }) => soloStanding(monsters.length === 0, hero === 0),

  legalMoves: ({ monsters }) => monsters.flatMap((_, target) => ATTACKS.map((attack) => ({ target, attack }))),

  whyNot: ({ monsters }, { target }) =>
    `There is no monster ${target}. Targets count from 0 among the living, so give ${listed(Object.keys(monsters), "or")}.`,

  play(state, { target, attack }, table) {
    const name = table.nameOf(0);
    const monster = state.monsters[target] as Monster;
    const species = BESTIARY[state.difficulty][monster.kind];
    const foe = nameAmong(state.monsters, monster, species.name);

    const damage = rollSum(table, ATTACK_DICE[attack]);
    const hitPoints = Math.max(0, monster.hitPoints - damage);
    const blow = `${name}'s ${attack} hits the ${foe} for ${damage}`;
    const fact = { type: "attack", monster: monster.id, attack, damage, hitPoints } as const;
    table.tell(hitPoints ? `${blow}. It has ${counted(hitPoints, "hit point")} left.` : `${blow} and slays it.`, fact);
    if (!hitPoints) return { ...state, monsters: state.monsters.toSpliced(target, 1) };

    const answer = rollBetween(table, species.damage);
    const hero = Math.max(0, state.hero - answer);
    const toll = hero ? `has ${counted(hero, "hit point")} left` : "falls";
    const text = `The ${foe} strikes back for ${answer}. ${name} ${toll}.`;
    table.tell(text, { type: "counterattack", monster: monster.id, damage: answer, hitPoints: hero });
    return { ...state, hero, monsters: state.monsters.with(target, { ...monster, hitPoints }) };
  },

  view: ({ difficulty, hero, monsters }) => ({
    difficulty,
    hero: { hitPoints: hero, maxHitPoints: HERO_HIT_POINTS },
    monsters: monsters.map(({ id, kind, hitPoints, maxHitPoints }) => {
      const { name, damage } = BESTIARY[difficulty][kind];
      return { id, kind, name, hitPoints, maxHitPoints, damage: [...damage] };
    }),
  }),
});
