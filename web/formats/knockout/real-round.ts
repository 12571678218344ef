// A knockout at real tables.

import type { RealRound } from "../../features/real-dice/round.ts";
import type { KnockoutContest } from "./knockout.ts";

const SIDES = [[0], [1]];

export function realRoundOf({ tables: all, bracket }: KnockoutContest): RealRound {
  const tables = all
    .filter(({ round }) => round === bracket.round)
    .map((table) => ({ ...table, title: `Table ${table.table}` }));
  const awaited = tables.filter(({ winners }) => !winners.length).length;
  return { number: bracket.round, isLast: bracket.stillIn.length < 2, tables, sides: SIDES, awaited };
}
