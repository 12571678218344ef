import * as z from "zod/mini";
import { counted, defineGame, fields, listed, rollBetween, soloStanding, type Table, word } from "../engine/index.ts";
import { type Blow, damageOf, MAX_DAMAGE_INPUT } from "./damage.ts";

const HERO = { strength: 20, protection: 55, maxHitPoints: 100 };
const MONSTER = { strength: 20, maxHitPoints: 150 };
const WEAPONS = { dagger: 5, club: 20, spear: 45, axe: 70, greatsword: 95 };
const WEAPON_IDS = Object.keys(WEAPONS) as Weapon[];

type Weapon = keyof typeof WEAPONS;

interface State {
  round: number;
  hero: number;
  monster: number;
  protection: number;
  weapons: Weapon[];
}

const move = fields({ weapon: word(WEAPON_IDS) });
const fighter = z.object({ hitPoints: z.int(), maxHitPoints: z.int(), strength: z.int(), protection: z.int() });
const view = z.object({
  round: z.int(),
  hero: fighter,
  monster: fighter,
  /** All five. `damage` is what each would deal against this round's protection. */
  weapons: z.array(z.object({ id: z.enum(WEAPON_IDS), power: z.int(), damage: z.int(), used: z.boolean() })),
});

export type DuelMove = z.infer<typeof move>;
export type DuelView = z.infer<typeof view>;
/** In a blow, `hitPoints` is what the one who was struck has left. */
export type DuelFact =
  | { type: "guard"; round: number; protection: number }
  | { type: "unarmed" }
  | ({ type: "blow"; striker: "hero" | "monster"; damage: number; hitPoints: number } & Blow);

const heroBlow = ({ protection }: State, weapon: Weapon): Blow => ({
  strength: HERO.strength,
  weapon: WEAPONS[weapon],
  protection,
});

function openRound(state: Omit<State, "protection">, table: Table<DuelFact>): State {
  const protection = rollBetween(table, [0, MAX_DAMAGE_INPUT]);
  const text = `Round ${state.round}: the monster guards with protection ${protection}.`;
  table.tell(text, { type: "guard", round: state.round, protection });
  return { ...state, protection };
}

function strike(
  striker: "hero" | "monster",
  opening: string,
  blow: Blow,
  before: number,
  table: Table<DuelFact>,
): number {
  const damage = damageOf(blow);
  const hitPoints = Math.max(0, before - damage);
  const sum = `${blow.strength} + ${blow.weapon} − ${blow.protection}`;
  const working =
    blow.strength + blow.weapon < blow.protection ? `${sum} is below 0, so no damage` : `${sum} = ${damage} damage`;
  const struck = striker === "hero" ? "The monster" : table.nameOf(0);
  const toll = hitPoints ? `has ${counted(hitPoints, "hit point")} left` : "falls";
  table.tell(`${opening}: ${working}. ${struck} ${toll}.`, { type: "blow", striker, ...blow, damage, hitPoints });
  return hitPoints;
}

export default defineGame<object, State, DuelMove, DuelView, DuelFact>({
  id: "damage-duel",
  name: "Damage Duel",
  minSeats: 1,
  maxSeats: 1,
  forChips: false,
  schemas: { options: fields({}), move, view },

  start: (_options, table) =>
    openRound({ round: 1, hero: HERO.maxHitPoints, monster: MONSTER.maxHitPoints, weapons: WEAPON_IDS }, table),

  standing: ({ hero, monster, weapons }) => soloStanding(monster === 0, hero === 0 || weapons.length === 0),

  legalMoves: ({ weapons }) => weapons.map((weapon) => ({ weapon })),

  whyNot: ({ weapons }, { weapon }) => `The ${weapon} is already used. Choose the ${listed(weapons, "or")}.`,

  play(state, { weapon }, table) {
    const weapons = state.weapons.filter((each) => each !== weapon);
    const opening = `${table.nameOf(0)} strikes with the ${weapon}`;
    const monster = strike("hero", opening, heroBlow(state, weapon), state.monster, table);
    if (monster > 0 && weapons.length === 0) {
      table.tell(`${table.nameOf(0)} has no weapon left, and the monster still stands.`, { type: "unarmed" });
    }
    if (monster === 0 || weapons.length === 0) return { ...state, monster, weapons };

    const answer = {
      strength: MONSTER.strength,
      weapon: rollBetween(table, [0, MAX_DAMAGE_INPUT]),
      protection: HERO.protection,
    };
    const hero = strike("monster", "The monster strikes back", answer, state.hero, table);
    const next = { ...state, hero, monster, weapons };
    return hero === 0 ? next : openRound({ ...next, round: state.round + 1 }, table);
  },

  view: (state) => ({
    round: state.round,
    hero: { ...HERO, hitPoints: state.hero },
    monster: { ...MONSTER, hitPoints: state.monster, protection: state.protection },
    weapons: WEAPON_IDS.map((id) => ({
      id,
      power: WEAPONS[id],
      damage: damageOf(heroBlow(state, id)),
      used: !state.weapons.includes(id),
    })),
  }),
});
