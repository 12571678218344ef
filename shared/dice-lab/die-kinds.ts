// Rolls are counted by kind of die: "d6", "d20" and so on, or `TOTALS`. This is apart from roll-counts.ts so that the
// page can import it without loading zod.

import { upTo } from "../engine/numbers.ts";

/** The kind that counts the totals of two six-sided dice thrown together, as in Maxi. */
export const TOTALS = "2d6";

export function facesOf(kind: string): number[] {
  return kind === TOTALS ? upTo(11).map((index) => index + 2) : upTo(Number(kind.slice(1))).map((index) => index + 1);
}

/** How many of the equally likely outcomes show this face: six for a total of 7, and one for any face of one die. */
export const waysToShow = (kind: string, face: number): number => (kind === TOTALS ? 6 - Math.abs(face - 7) : 1);
