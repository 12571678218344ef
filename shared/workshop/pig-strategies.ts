import { Dice } from "../engine/dice.ts";
import type { Table } from "../engine/game.ts";
import solver from "../games/pig.solver.ts";
import pig, { type PigView } from "../games/pig.ts";
import { solvedOnce } from "../games/solving.ts";
import type { Pairing, Strategy } from "./link.ts";

/** Whether the seat on turn holds. It is asked only when there are points to bank. */
export type Policy = (view: PigView) => boolean;

const [UNKNOWN, ROLLS, HOLDS] = [0, 1, 2];

/** Asks the coach once for each position. */
const bestPlayTo = solvedOnce((goal: number): Policy => {
  const choices = new Uint8Array(goal ** 3);
  return (view) => {
    const { seat, banked, turnPoints } = view;
    const position = ((banked[seat] as number) * goal + (banked[1 - seat] as number)) * goal + turnPoints;
    if (choices[position] === UNKNOWN) {
      const [roll, hold] = solver.solve(view) ?? [];
      choices[position] = roll && hold && hold.chance > roll.chance ? HOLDS : ROLLS;
    }
    return choices[position] === HOLDS;
  };
});

export function policyOf(strategy: Strategy, goal: number): Policy {
  return strategy === "best" ? bestPlayTo(goal) : ({ turnPoints }) => turnPoints >= strategy;
}

export interface PlayedGame {
  starter: number;
  winner: number;
  points: number[];
  faces: number[];
}

/** Plays one game after another by Pig's own rules, in which a die picks who starts. */
export function* gamesOf({ strategies, goal }: Pairing, seed: string): Generator<PlayedGame, never> {
  const dice = new Dice(seed);
  const policies = strategies.map((strategy) => policyOf(strategy, goal));
  let faces: number[] = [];
  const table: Table = {
    seatCount: 2,
    nameOf: () => "",
    tell() {},
    roll(sides) {
      const { value } = dice.roll(sides);
      faces.push(value);
      return value;
    },
  };
  for (;;) {
    let state = pig.start({ goal }, table);
    const starter = state.seat;
    faces = [];
    while ("turn" in pig.standing(state)) {
      const holds = state.turnPoints > 0 && policies[state.seat]?.(state);
      state = pig.play(state, { action: holds ? "hold" : "roll" }, table);
    }
    const { seat, banked, turnPoints } = state;
    yield { starter, winner: seat, points: banked.with(seat, (banked[seat] as number) + turnPoints), faces };
    // The next game's choice of a starter must not be added to this one's faces.
    faces = [];
  }
}

/** One turn: its chance of ending on a 1, and the chance of winning the game by any other end to it. */
function turnOf(policy: Policy, goal: number, banked: number[], others: Float64Array): { bust: number; wins: number } {
  const [own, other] = banked as [number, number];
  const reached = new Float64Array(goal - own + 6);
  reached[0] = 1;
  let [bust, wins] = [0, 0];
  reached.forEach((chance, turnPoints) => {
    if (!chance) return;
    if (own + turnPoints >= goal) wins += chance;
    else if (turnPoints && policy({ goal, seat: 0, banked, turnPoints }))
      wins += chance * (1 - (others[other * goal + own + turnPoints] as number));
    else {
      bust += chance / 6;
      for (let face = 2; face <= 6; face++) (reached[turnPoints + face] as number) += chance / 6;
    }
  });
  return { bust, wins };
}

export interface Chances {
  starting: number;
  following: number;
  /** When a die picks who starts. */
  overall: number;
}

/**
 * Works out exactly the chances that `one` beats `other`. Banked points never fall, so each score depends only on higher
 * ones, and on itself with the other player on turn. It yields now and then, so that a page can draw.
 */
export function* solvePairing(one: Policy, other: Policy, goal: number): Generator<void, Chances> {
  // Each player's chance as their turn begins, at [own points × goal + the other's].
  const [ones, others] = [new Float64Array(goal * goal), new Float64Array(goal * goal)];
  for (let own = goal - 1; own >= 0; own--) {
    for (let theirs = goal - 1; theirs >= 0; theirs--) {
      const turn = turnOf(one, goal, [own, theirs], others);
      const reply = turnOf(other, goal, [theirs, own], ones);
      const chance = (turn.wins + turn.bust * (1 - reply.wins - reply.bust)) / (1 - turn.bust * reply.bust);
      ones[own * goal + theirs] = chance;
      others[theirs * goal + own] = reply.wins + reply.bust * (1 - chance);
    }
    yield;
  }
  const [starting, following] = [ones[0] as number, 1 - (others[0] as number)];
  return { starting, following, overall: (starting + following) / 2 };
}
