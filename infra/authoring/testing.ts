// This is `dice-hall/testing`: what a game's own tests need, under any test runner.
import { fileURLToPath } from "node:url";
import type { Game, Table } from "../../shared/engine/game.ts";
import type { Solver } from "../../shared/engine/solver.ts";
import { readRules, readSolver } from "../games/rules-file.ts";

/** Compiles a rules file as a hall does, so that a test needs no TypeScript loader. */
export function loadRules(file: URL): Game {
  return readRules(fileURLToPath(file));
}

/** Compiles a solver's file as a hall does. Pass the result to `advise` from `dice-hall/coach`. */
export function loadSolver(file: URL): Solver {
  return readSolver(fileURLToPath(file));
}

/** A `Table` whose dice show `rolls`, in order. `told` collects the text of each event. */
export function tableWith(
  names: readonly string[],
  rolls: readonly number[],
): Table<{ type: string }> & { told: string[] } {
  const left = [...rolls];
  const told: string[] = [];
  return {
    told,
    seatCount: names.length,
    nameOf: (seat) => names[seat] ?? "",
    roll(sides) {
      const face = left.shift();
      if (face === undefined) throw new Error(`The game rolled more dice than the ${rolls.length} that were given.`);
      if (face > sides) throw new Error(`A die of ${sides} sides cannot show ${face}.`);
      return face;
    },
    tell: (text) => void told.push(text),
  };
}
