// A round at real tables, as every format describes it to the screens in this folder.

import type { TableReply } from "../../../shared/contests/rounds-reply.ts";
import { sum } from "../../../shared/engine/numbers.ts";
import { listed } from "../../../shared/engine/words.ts";
import { isolated } from "../../ui/name-text.ts";

export interface RealTable extends TableReply {
  title: string;
  isHead?: boolean;
}

export interface RealRound {
  number: number;
  isLast: boolean;
  tables: RealTable[];
  /** The seats of each side of a table. */
  sides: number[][];
  /** How many tables have yet to give a result. */
  awaited: number;
}

/** No person's name holds a digit. */
export const isGhost = (name = ""): boolean => /^Ghost \d+$/.test(name);

export const hasWon = ({ winners }: RealTable, side: number[]): boolean => side.some((seat) => winners.includes(seat));

export const hasFigures = ({ points, buncos = [] }: RealTable): boolean => [...points, ...buncos].some(Boolean);

/** Undefined at a table whose points were not counted. */
export function pointsOf({ points }: RealTable, side: number[]): number | undefined {
  return points.some(Boolean) ? sum(side.map((seat) => points[seat] ?? 0)) : undefined;
}

/** For a `Sentence`. */
export const namesOf = ({ names }: RealTable, side: number[]): string =>
  listed(side.map((seat) => isolated(names[seat])));

/** For a `Sentence`: "Ann and Bo won, 21 to 9. Buncos: Ann 1." */
export function describeResult(table: RealTable, sides: number[][]): string {
  const { names, winners, points, buncos = [] } = table;
  const winnersFirst = sides.toSorted((one, other) => Number(hasWon(table, other)) - Number(hasWon(table, one)));
  const score = points.some(Boolean) ? `, ${winnersFirst.map((side) => pointsOf(table, side)).join(" to ")}` : "";
  const thrown = buncos.flatMap((count, seat) => (count ? `${isolated(names[seat])} ${count}` : []));
  return `${namesOf(table, winners)} won${score}.${thrown.length ? ` Buncos: ${thrown.join(", ")}.` : ""}`;
}
