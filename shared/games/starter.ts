import { pick, type Table, upTo } from "../engine/index.ts";

export type StarterFact = { type: "starter"; starter: number };

/** Picks the seat that begins, and tells everyone. `task` ends the sentence, as in "to throw first". */
export function pickStarter(table: Table<StarterFact>, task: string): number {
  const starter = pick(table, upTo(table.seatCount));
  table.tell(`A die picks ${table.nameOf(starter)} ${task}.`, { type: "starter", starter });
  return starter;
}
