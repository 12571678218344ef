import { fields, wholeNumber } from "./input.ts";
import { upTo } from "./numbers.ts";
import type { Roller } from "./rolls.ts";

export interface Throw {
  strength: number;
}

export const strength = wholeNumber(0, 5);
export const throwSchema = fields({ strength });
export const THROWS: readonly Throw[] = upTo(6).map((each) => ({ strength: each }));

/** A real match's `Table` also has `noteThrow`, which records the faces for the dice lab. */
type Thrower = Roller & { noteThrow?(faces: readonly number[], strength: number): void };

/** The faces that come up: each roll plus the strength, wrapping past six. */
export function throwDice(table: Thrower, count: number, move: Throw): number[] {
  const faces = upTo(count).map(() => ((table.roll(6) - 1 + move.strength) % 6) + 1);
  table.noteThrow?.(faces, move.strength);
  return faces;
}

export function shown(faces: readonly number[]): string {
  return faces.map((face) => "⚀⚁⚂⚃⚄⚅"[face - 1]).join(" ");
}
