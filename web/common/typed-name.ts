const WITH_ACCENTS = new Intl.Collator("en", { sensitivity: "accent" });
/** Ignores accents, spaces and punctuation, but not the vowel signs that tell names apart in scripts such as Hindi's. */
const LOOSELY = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/**
 * Finds whose name was typed, even if it was typed a little differently. The closer match wins. If the name may be a
 * newcomer's, only its case may differ, since Dana is not Dan A.
 */
export function findByTypedName<Person extends { name: string }>(
  people: Person[],
  typed: string,
  { mayBeNew }: { mayBeNew: boolean },
): Person | undefined {
  const matching = ({ compare }: Intl.Collator): Person | undefined =>
    people.find(({ name }) => compare(name, typed.trim()) === 0);
  return matching(WITH_ACCENTS) ?? (mayBeNew ? undefined : matching(LOOSELY));
}
