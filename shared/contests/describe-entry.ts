// Kept apart from real-dice.ts, so that the page can import it without loading the schemas.

import { sum } from "../engine/numbers.ts";
import { listed } from "../engine/words.ts";
import type { Entry } from "./real-dice.ts";

/** Such as "Ann and Bo won, 21 to 9. Buncos: Ann 1." `names` are by seat. */
export function describeEntry({ winners = [], points = [], buncos = [] }: Partial<Entry>, names: string[]): string {
  const pointsOf = (won: boolean): number => sum(points.filter((_, seat) => winners.includes(seat) === won));
  const score = points.some(Boolean) ? `, ${pointsOf(true)} to ${pointsOf(false)}` : "";
  const thrown = names.flatMap((name, seat) => (buncos[seat] ? `${name} ${buncos[seat]}` : []));
  const winningSide = listed(names.filter((_, seat) => winners.includes(seat)));
  return `${winningSide} won${score}.${thrown.length ? ` Buncos: ${thrown.join(", ")}.` : ""}`;
}
