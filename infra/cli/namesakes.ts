// Asks whether each person on a class list is the same as a member of the room with a similar name.

import type { ListedName } from "../../shared/class-list/index.ts";
import type { NamesakeAnswer, Placing } from "../../shared/class-list/plan.ts";
import { listed } from "../../shared/engine/words.ts";
import { folded } from "../../shared/names/name.ts";
import type { Call } from "./call.ts";
import { ask, say, type Terminal } from "./terminal.ts";

export type PlannedRow = ListedName & NamesakeAnswer & Placing;

export function sayWhoIsThere({ stderr }: Terminal, plan: readonly PlannedRow[]): void {
  for (const { is, row, name, likely, namesakes } of plan) {
    if (is === "unknown") say(stderr, `Row ${row}, ${name}: the room already has ${likely ?? listed(namesakes)}`);
  }
}

/**
 * Asks until one of `choices` is typed. There is no default, since a wrong answer gives a child someone else's card, or
 * a second account.
 */
async function choose(terminal: Terminal, question: string, choices: readonly string[]): Promise<string> {
  const typed = (await ask(terminal, `${question} [${choices.join("/")}] `)).toLowerCase();
  if (!typed) throw new Error("That was not answered, so nobody was added.");
  const choice = typed.replace(/^yes$/, "y").replace(/^no$/, "n");
  return choices.includes(choice) ? choice : choose(terminal, question, choices);
}

async function askWho(terminal: Terminal, { row, name }: PlannedRow, free: string[]): Promise<string | undefined> {
  const [only, another] = free;
  if (!only) return;
  const question = `Is ${name}, in row ${row}, the same person as`;
  if (!another) return (await choose(terminal, `${question} ${only}?`, ["y", "n"])) === "y" ? only : undefined;
  const numbers = free.map((_, index) => `${index + 1}`);
  const options = free.map((member, index) => `(${numbers[index]}) ${member}`).join(", ");
  return free[
    numbers.indexOf(await choose(terminal, `${question} ${options} or (n) none of them?`, [...numbers, "n"]))
  ];
}

/**
 * With no terminal to ask at, decides whether a row is a member being listed again. The list must include every member,
 * since a partial one may be of late joiners. If it also has new people, the name must match exactly.
 */
function isRepeat({ name, likely }: PlannedRow, plan: readonly PlannedRow[], roomSize: number): boolean {
  const known = plan.filter((row) => row.likely).length;
  return likely !== undefined && known === roomSize && (known === plan.length || folded(likely) === folded(name));
}

/** Returns the plan's rows with an answer for each "unknown" one. Throws if one cannot be answered. */
export async function answerNamesakes(
  { flags, terminal }: Call,
  plan: readonly PlannedRow[],
  roomSize: number,
): Promise<PlannedRow[]> {
  const canAsk = terminal.stdin.isTTY && terminal.stderr.isTTY;
  const rows = plan.map((row) => ({ ...row }));
  const unknown = rows.filter(({ is }) => is === "unknown");
  let same = unknown.filter((row) => row.likely && (flags.yes || canAsk || isRepeat(row, plan, roomSize)));
  if (canAsk && !flags.yes) {
    const question = `Are the ${same.length} who each fit one name in the room the same people?`;
    if (same.length < 2 || (await choose(terminal, question, ["y", "n"])) === "n") same = [];
  }
  for (const row of same) row.sameAs = row.likely;

  const open = unknown.filter((row) => !same.includes(row));
  if (open.length && !canAsk) {
    const which = `${open.length > 1 ? "rows" : "row"} ${listed(open.map(({ row }) => `${row}`))}`;
    const otherwise = open.every(({ likely }) => likely) ? ", or give --yes if they are the same people" : "";
    throw new Error(
      `Nobody was added: ${which} may be in the room already. Run this in a terminal to be asked${otherwise}.`,
    );
  }
  for (const row of open) {
    const free = row.namesakes.filter((member) => !rows.some(({ sameAs }) => sameAs === member));
    row.sameAs = await askWho(terminal, row, free);
    if (!row.sameAs) row.unlike = row.namesakes;
  }
  return rows;
}
