// Decides the name that each row of a class list has in a room.

import { folded, tidy } from "../names/name.ts";
import { faultOf } from "../names/rules.ts";
import { type Namesakes, namesakesOf } from "./namesakes.ts";
import { type FullName, formsOf, isShortened } from "./short-names.ts";

/** What the host said of a row that has namesakes in the room. */
export interface Answer {
  /** The member who is this person. */
  sameAs?: string;
  /** The members who are other people. A namesake who comes later opens the question again. */
  unlike?: string[];
}

export interface Placing extends Namesakes {
  /** A newcomer, a member, or either until the host answers. */
  is: "new" | "member" | "unknown";
  /** The only name of this row to send to the hall. Empty while the row is unknown or has a problem. */
  goesInAs: string;
  problem?: string;
}

/** What the hall is sent. It refuses a newcomer whose name someone has joined under meanwhile. */
export interface Roster {
  names: string[];
  newcomers: string[];
}

const TWICE = "This name is on the list twice. If they are two people, add a middle initial to one.";
const TAKEN = "Someone else in the room has this name. Add a middle initial or another name to tell them apart.";
const ONE_CARD = "Another row is this person already. Each needs a card of their own.";

/** Gives a function that names one newcomer after another, or gives "" for one whom no free and valid name fits. */
function newcomerNamer(
  people: readonly FullName[],
  members: readonly string[],
  short: boolean,
): (person: FullName) => string {
  const taken = new Set(members.map(folded));
  const everyonesForms = [...people, ...members.map((name) => ({ name }))].map(formsOf);
  const sharers = new Map<string, number>();
  for (const forms of everyonesForms) {
    for (const form of new Set(forms.map(folded))) sharers.set(form, (sharers.get(form) ?? 0) + 1);
  }
  return (person) => {
    const forms = short && !isShortened(person.name) ? formsOf(person) : [person.name];
    const telling = forms.filter((form) => sharers.get(folded(form)) === 1);
    // Only the whole name tells Jo Li from Jo Lin. Nothing tells Ann Cole from Ann B. Cole, so she stays short.
    const whole = everyonesForms.filter((each) => each.includes(person.name)).length === 1 ? [person.name] : [];
    const name = [...telling, ...whole, ...forms].find((form) => !taken.has(folded(form)) && !faultOf(form)) ?? "";
    taken.add(folded(name));
    return name;
  };
}

/** With `short`, a newcomer has as few letters of their family name as tell them from everyone else. */
export function planList<Row extends FullName & Answer>(
  rows: readonly Row[],
  members: readonly string[],
  short: boolean,
): (Row & Placing)[] {
  const firstRows = new Map<string, Row>();
  for (const row of rows) if (!firstRows.has(folded(row.name))) firstRows.set(folded(row.name), row);
  const distinct = [...firstRows.values()];
  const personOf = ({ name, given }: Row): FullName => ({ name: tidy(name), given });
  const found = namesakesOf(distinct.map(personOf), members);
  const nameNewcomer = newcomerNamer(distinct.map(personOf), members, short);
  const claimed = new Set<string>();

  function place(row: Row, namesakes: readonly string[]): Omit<Placing, keyof Namesakes> {
    const { sameAs, unlike = [] } = row;
    if (sameAs && members.includes(sameAs)) {
      if (claimed.has(sameAs)) return { is: "member", goesInAs: "", problem: ONE_CARD };
      claimed.add(sameAs);
      return { is: "member", goesInAs: sameAs };
    }
    if (namesakes.some((name) => !unlike.includes(name))) return { is: "unknown", goesInAs: "" };
    const goesInAs = nameNewcomer(personOf(row));
    return { is: "new", goesInAs, problem: goesInAs ? undefined : (faultOf(tidy(row.name)) ?? TAKEN) };
  }

  return rows.map((row) => {
    const own = found[distinct.indexOf(row)];
    if (own) return { ...row, ...own, ...place(row, own.namesakes) };
    return { ...row, namesakes: [], is: "new", goesInAs: "", problem: faultOf(tidy(row.name)) ?? TWICE };
  });
}

export function rosterOf(plan: readonly Placing[]): Roster {
  const namesOf = (rows: readonly Placing[]): string[] => rows.map(({ goesInAs }) => goesInAs);
  return { names: namesOf(plan), newcomers: namesOf(plan.filter(({ is }) => is === "new")) };
}
