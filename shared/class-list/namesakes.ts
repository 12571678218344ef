// Finds the members of a room who may be the same people as those on a list. Names cannot prove that, so the host
// confirms each.

import { folded } from "../names/name.ts";
import { type FullName, formsOf, isShortened } from "./short-names.ts";

export interface Namesakes {
  /** The members who may be this person. Empty if each of them more likely matches another row. */
  namesakes: string[];
  /** The member who matches this row and no other, if there is one. */
  likely?: string;
}

interface Word {
  letters: string;
  isCut: boolean;
}

interface Spelling {
  name: string;
  whole: string;
  words: Word[];
  forms: Set<string>;
}

/** A name's folded form, but with any final full stop kept, which tells "Jo Li." (short for Lin) from "Jo Li". */
const spelt = (name: string): string => folded(name) + (isShortened(name) ? "." : "");

function spellingOf(fullName: FullName): Spelling {
  const { name } = fullName;
  const words = name.split(" ").map((word) => ({ letters: folded(word), isCut: /^\p{LC}\p{M}*$|\.$/u.test(word) }));
  return { name, whole: spelt(name), words, forms: new Set(formsOf(fullName).map(spelt)) };
}

/** Whether `short` is `long` with words cut or left out, however a list divided it into given and family names. */
function abridges({ words: [first, ...rest] }: Spelling, long: Spelling): boolean {
  if (first?.letters !== long.words[0]?.letters || !rest.length) return false;
  let place = 0;
  return rest.every(({ letters, isCut }) => {
    place = long.words.findIndex(
      (word, index) => index > place && (isCut ? word.letters.startsWith(letters) : word.letters === letters),
    );
    return place > 0;
  });
}

type Fit = (listed: Spelling, member: Spelling) => boolean;

const isSame: Fit = (listed, member) => listed.whole === member.whole;
const isForm: Fit = (listed, member) => listed.forms.has(member.whole);
const isAlike: Fit = (listed, member) =>
  isForm(listed, member) ||
  abridges(member, listed) ||
  abridges(listed, member) ||
  (listed.words.length === member.words.length &&
    listed.words.every(({ letters }, index) => letters === member.words[index]?.letters));

export function namesakesOf(list: readonly FullName[], members: readonly string[]): Namesakes[] {
  const inRoom = members.map((name) => spellingOf({ name }));
  const rows = list.map(spellingOf).map((listed) => ({
    listed,
    alike: inRoom.filter((member) => isAlike(listed, member)),
    likely: undefined as Spelling | undefined,
  }));
  const paired = new Set<Spelling>();

  /** Pairs each row that has one member left to fit it, unless another row has only that member too. */
  function pairOff(fits: Fit): void {
    const claims = rows.flatMap((row) => {
      const [member, another] = row.alike.filter((each) => !paired.has(each) && fits(row.listed, each));
      return member && !another && !row.likely ? [{ row, member }] : [];
    });
    const sole = claims.filter((claim) => !claims.some((other) => other !== claim && other.member === claim.member));
    for (const { row, member } of sole) {
      row.likely = member;
      paired.add(member);
    }
    if (sole.length) pairOff(fits);
  }
  for (const fits of [isSame, isForm, isAlike]) pairOff(fits);

  return rows.map(({ alike, likely }) => ({
    namesakes: likely || alike.some((member) => !paired.has(member)) ? alike.map(({ name }) => name) : [],
    likely: likely?.name,
  }));
}
