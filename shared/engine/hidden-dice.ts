import { upTo } from "./numbers.ts";
import type { Roller } from "./rolls.ts";

/** A real match's `Table` also has these, which keep rolls out of events and tell the dice lab what was seen. */
type Hider = Roller & {
  noteHidden?(count: number): void;
  noteShown?(faces: readonly number[], seat: number): void;
};

/**
 * Rolls six-sided dice out of sight. Their event lists them only after the match, and the dice lab counts only those
 * that are passed to `showHidden`.
 */
export function rollHidden(table: Hider, count: number): number[] {
  const faces = upTo(count).map(() => table.roll(6));
  table.noteHidden?.(count);
  return faces;
}

/** Says that everyone has now seen these hidden dice, so that the dice lab counts them as this seat's. */
export function showHidden(table: Hider, faces: readonly number[], seat: number): void {
  table.noteShown?.(faces, seat);
}
