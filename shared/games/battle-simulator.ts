import * as z from "zod/mini";
import { counted, defineGame, fields, rollSum, soloStanding, type Table, word } from "../engine/index.ts";

const ARMOUR = { mugwump: 14, warrior: 16 };
const NAMES = { mugwump: "Mugwump", warrior: "Warrior" };
const PLAYER_ACTIONS = ["claws", "fangs", "meditate"] as const;
const SIDES = ["mugwump", "warrior"] as const;

const ACTIONS = {
  claws: { side: "mugwump", name: "Razor-Sharp Claws", modifier: 2, dice: [2, 8] },
  fangs: { side: "mugwump", name: "Vampiric Fangs", modifier: 7, dice: [1, 8] },
  meditate: { side: "mugwump", name: "Meditative Stance", modifier: null, dice: [1, 10] },
  sword: { side: "warrior", name: "Trusty Sword", modifier: 5, dice: [2, 8] },
  charge: { side: "warrior", name: "Charge of Determination", modifier: 3, dice: [2, 12] },
  rune: { side: "warrior", name: "Rune of Protection", modifier: null, dice: [1, 8] },
} as const;

type ActionId = keyof typeof ACTIONS;
type Side = (typeof SIDES)[number];
type Health = { mugwump: number; warrior: number; temporary: number };

interface State {
  round: number;
  first: Side;
  health: Health;
  max: Record<Side, number>;
}

const move = fields({ action: word(PLAYER_ACTIONS) });
const fighter = { hitPoints: z.int(), maxHitPoints: z.int(), armour: z.int() };
const view = z.object({
  round: z.int(),
  first: z.enum(SIDES),
  mugwump: z.object(fighter),
  warrior: z.object({ ...fighter, temporary: z.int() }),
  actions: z.array(
    z.object({
      id: z.string(),
      side: z.enum(SIDES),
      name: z.string(),
      modifier: z.nullable(z.int()),
      hitChance: z.nullable(z.number()),
      dice: z.string(),
    }),
  ),
});

export type BattleMove = z.infer<typeof move>;
export type BattleView = z.infer<typeof view>;
/** `amount` is the damage, healing or temporary hit points rolled; after a failed charge, the crash. */
export type BattleFact = { health: Health } & (
  | { type: "fighters" }
  | { type: "initiative"; first: Side | null }
  | { type: "action"; side: Side; action: ActionId; hit: boolean | null; amount: number }
  | { type: "round"; round: number }
  | { type: "ending"; victor: Side }
);

const isOver = ({ health }: State): boolean => health.mugwump === 0 || health.warrior === 0;

/** The lowest d20 with which an action hits, or null for one that is no attack. */
function rollNeeded(action: ActionId): number | null {
  const { side, modifier } = ACTIONS[action];
  return modifier === null ? null : ARMOUR[side === "mugwump" ? "warrior" : "mugwump"] - modifier;
}

function hurtMugwump(health: Health, damage: number): Health {
  return { ...health, mugwump: Math.max(0, health.mugwump - damage) };
}

function hurtWarrior(health: Health, damage: number): Health {
  const absorbed = Math.min(health.temporary, damage);
  const warrior = Math.max(0, health.warrior - (damage - absorbed));
  return { ...health, warrior, temporary: health.temporary - absorbed };
}

function heal({ health, max }: State, amount: number): [Health, string] {
  const healed = Math.min(amount, max.mugwump - health.mugwump);
  const text = healed
    ? `heals ${counted(healed, "hit point")}`
    : amount
      ? "heals nothing, being at full health"
      : "heals nothing";
  return [{ ...health, mugwump: health.mugwump + healed }, text];
}

function succeed(state: State, action: ActionId, amount: number): [Health, string] {
  const { health } = state;
  switch (action) {
    case "claws":
      return [hurtWarrior(health, amount), `The Mugwump's Razor-Sharp Claws rake the Warrior for ${amount}.`];
    case "fangs": {
      const [fed, heals] = heal(state, Math.floor(amount / 2));
      return [hurtWarrior(fed, amount), `The Mugwump's Vampiric Fangs bite for ${amount}, and it ${heals}.`];
    }
    case "meditate": {
      const [rested, heals] = heal(state, amount);
      return [rested, `The Mugwump settles into a Meditative Stance and ${heals}.`];
    }
    case "sword":
      return [hurtMugwump(health, amount), `The Warrior's Trusty Sword cuts the Mugwump for ${amount}.`];
    case "charge":
      return [hurtMugwump(health, amount), `The Warrior's Charge of Determination rams the Mugwump for ${amount}.`];
    case "rune": {
      const grant = counted(amount, "temporary hit point");
      return [{ ...health, temporary: amount }, `The Warrior traces a Rune of Protection and gains ${grant}.`];
    }
  }
}

function miss({ health }: State, action: ActionId, crash: number): [Health, string] {
  const { side, name } = ACTIONS[action];
  const text = `The ${NAMES[side]} misses with the ${name}`;
  return crash ? [hurtWarrior(health, crash), `${text} and crashes into a pillar for ${crash}.`] : [health, `${text}.`];
}

function act(state: State, action: ActionId, table: Table<BattleFact>): State {
  const { side, dice } = ACTIONS[action];
  const needed = rollNeeded(action);
  const hit = needed === null ? null : table.roll(20) >= needed;
  const missed = hit === false;
  const crash = missed && action === "charge" ? table.roll(8) : 0;
  const amount = missed ? crash : rollSum(table, dice);
  const [health, text] = (missed ? miss : succeed)(state, action, amount);
  const absorbed = state.health.temporary - health.temporary;
  const rune = absorbed > 0 ? ` The rune takes ${absorbed === amount ? "all" : absorbed} of it.` : "";
  table.tell(text + rune, { type: "action", side, action, hit, amount, health });
  return { ...state, health };
}

function warriorActs(state: State, table: Table<BattleFact>): State {
  if (state.health.temporary === 0) return act(state, "rune", table);
  return act(state, table.roll(100) <= 35 ? "sword" : "charge", table);
}

function closeRound(state: State, table: Table<BattleFact>): State {
  const { round, health } = state;
  const text = `After round ${round}: Mugwump ${health.mugwump}, Warrior ${health.warrior} (${health.temporary} temporary).`;
  table.tell(text, { type: "round", round, health });
  if (!isOver(state)) return openRound({ ...state, round: round + 1 }, table);

  const victor = health.warrior === 0 ? "mugwump" : "warrior";
  const ending = {
    mugwump: "The Warrior limps back down the steps. The temple stays shut, and its Guardian goes back to sleep.",
    warrior: "The Mugwump sinks to the flagstones. The Warrior, aspiring no longer, pushes open the temple doors.",
  };
  table.tell(ending[victor], { type: "ending", victor, health });
  return state;
}

function openRound(state: State, table: Table<BattleFact>): State {
  if (state.first === "mugwump") return state;
  const next = warriorActs(state, table);
  return isOver(next) ? closeRound(next, table) : next;
}

function rollInitiative(health: Health, table: Table<BattleFact>): Side {
  const mugwump = table.roll(10);
  const warrior = table.roll(10);
  const first = mugwump === warrior ? null : mugwump > warrior ? "mugwump" : "warrior";
  const verdict = first ? `The ${NAMES[first]} goes first.` : "Both roll again.";
  table.tell(`Initiative: Mugwump ${mugwump}, Warrior ${warrior}. ${verdict}`, { type: "initiative", first, health });
  return first ?? rollInitiative(health, table);
}

export default defineGame<object, State, BattleMove, BattleView, BattleFact>({
  id: "battle-simulator",
  name: "Battle Simulator 3000",
  minSeats: 1,
  maxSeats: 1,
  forChips: false,
  schemas: { options: fields({}), move, view },

  start(_options, table) {
    const max = { mugwump: rollSum(table, [6, 10]), warrior: rollSum(table, [4, 10]) };
    const health = { ...max, temporary: 0 };
    const text = `An Aspiring Warrior with ${max.warrior} hit points climbs to the temple. The Guardian Mugwump, with ${max.mugwump}, bars the door.`;
    table.tell(text, { type: "fighters", health });
    return openRound({ round: 1, first: rollInitiative(health, table), health, max }, table);
  },

  standing: ({ health }) => soloStanding(health.warrior === 0, health.mugwump === 0),

  legalMoves: () => PLAYER_ACTIONS.map((action) => ({ action })),

  play(state, { action }, table) {
    const next = act(state, action, table);
    return closeRound(state.first === "mugwump" && !isOver(next) ? warriorActs(next, table) : next, table);
  },

  view: ({ round, first, health, max }) => ({
    round,
    first,
    mugwump: { hitPoints: health.mugwump, maxHitPoints: max.mugwump, armour: ARMOUR.mugwump },
    warrior: {
      hitPoints: health.warrior,
      maxHitPoints: max.warrior,
      armour: ARMOUR.warrior,
      temporary: health.temporary,
    },
    actions: Object.entries(ACTIONS).map(([id, { side, name, modifier, dice }]) => {
      const needed = rollNeeded(id as ActionId);
      const hitChance = needed === null ? null : (21 - needed) / 20;
      return { id, side, name, modifier, hitChance, dice: dice.join("d") };
    }),
  }),
});
