import * as z from "zod/mini";
import { type Game, rollSum, soloStanding, type Table } from "../game.ts";
import { fields, word } from "../input.ts";
import { counted } from "../words.ts";

const ARMOUR = { mugwump: 14, warrior: 16 };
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

type Action = keyof typeof ACTIONS;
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
  | { type: "action"; side: Side; action: Action; hit: boolean | null; amount: number }
  | { type: "round"; round: number }
  | { type: "ending"; victor: Side }
);

const isOver = ({ health }: State): boolean => health.mugwump === 0 || health.warrior === 0;

/** The lowest d20 with which an action hits, or null for one that is no attack. */
function rollNeeded(action: Action): number | null {
  const { side, modifier } = ACTIONS[action];
  return modifier === null ? null : ARMOUR[side === "mugwump" ? "warrior" : "mugwump"] - modifier;
}

function hurtWarrior(health: Health, damage: number): Health {
  const absorbed = Math.min(health.temporary, damage);
  return {
    ...health,
    temporary: health.temporary - absorbed,
    warrior: Math.max(0, health.warrior - damage + absorbed),
  };
}

function act(state: State, action: Action, table: Table<BattleFact>): State {
  const { side, name, dice } = ACTIONS[action];
  const needed = rollNeeded(action);
  const hit = needed === null ? null : table.roll(20) >= needed;
  const crashed = hit === false && action === "charge";
  const amount = crashed ? table.roll(8) : hit === false ? 0 : rollSum(table, dice);
  const healing = action === "meditate" ? amount : action === "fangs" ? Math.floor(amount / 2) : 0;
  const healed = Math.min(healing, state.max.mugwump - state.health.mugwump);

  let health = { ...state.health, mugwump: state.health.mugwump + healed };
  if (action === "rune") health.temporary = amount;
  else if (crashed || (hit && side === "mugwump")) health = hurtWarrior(health, amount);
  else if (hit) health.mugwump = Math.max(0, health.mugwump - amount);

  const effects = [
    hit !== null && (hit ? `hits for ${amount}` : "misses"),
    crashed && `crashes into a pillar for ${amount}`,
    (action === "meditate" || healed > 0) && `heals ${healed}`,
    action === "rune" && `gains ${counted(amount, "temporary hit point")}`,
  ].filter(Boolean);
  const text = `The ${side === "mugwump" ? "Mugwump" : "Warrior"} uses the ${name}, ${effects.join(", and ")}.`;
  table.tell(effects.length > 1 ? text : text.replace(",", " and"), {
    type: "action",
    side,
    action,
    hit,
    amount,
    health,
  });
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
  const verdict = first ? `The ${first === "mugwump" ? "Mugwump" : "Warrior"} goes first.` : "Both roll again.";
  table.tell(`Initiative: Mugwump ${mugwump}, Warrior ${warrior}. ${verdict}`, { type: "initiative", first, health });
  return first ?? rollInitiative(health, table);
}

export const battleSimulator: Game<object, State, BattleMove, BattleView, BattleFact> = {
  id: "battle-simulator",
  name: "Battle Simulator 3000",
  minSeats: 1,
  maxSeats: 1,
  forChips: false,
  schemas: { options: fields({}), move, view },

  start(_options, table) {
    const max = { mugwump: rollSum(table, [6, 10]), warrior: rollSum(table, [4, 10]) };
    const health = { ...max, temporary: 0 };
    const text = `An Aspiring Warrior (${max.warrior} hit points) climbs to the temple. The Guardian Mugwump (${max.mugwump}) bars the door.`;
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
    actions: Object.entries(ACTIONS).map(([id, { side, name, dice }]) => {
      const needed = rollNeeded(id as Action);
      return { id, side, name, hitChance: needed === null ? null : (21 - needed) / 20, dice: dice.join("d") };
    }),
  }),
};
