const ISOLATED = "\u2068(.*?)\u2069";
const LETTER = "[\\p{L}\\p{M}]";
/** A name that is cut short still shows about this many letters. */
const ALWAYS_SEEN = 5;
const SHORT_NAME = 8;

/**
 * Wraps a name in Unicode isolate marks for use in a string, so that `Sentence` can find it and render it as a `Name`.
 */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

/** Splits a text so that the parts at odd indexes are names: those marked by `isolated`, and any of `names`. */
export function splitAtNames(text: string, names: readonly string[] = []): string[] {
  const longestFirst = names.filter(Boolean).sort((one, other) => other.length - one.length);
  const known = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|") || "(?!)";
  const parts = text.split(new RegExp(`${ISOLATED}|(?<!${LETTER})(${known})(?!${LETTER})`, "u"));
  return parts.filter((part) => part !== undefined);
}

/** Splits a name into its first letter, the further beginning that it shares with another name, and the rest. */
export function splitAtDifference(name: string, others: readonly string[]): [string, string, string] {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const isShared = (count: number): boolean =>
    others.some((other) => other !== name && other.startsWith(letters.slice(0, count).join("")));
  let shared = 0;
  while (shared < letters.length && isShared(shared + 1)) shared++;
  if (letters.length <= SHORT_NAME || shared < ALWAYS_SEEN || shared === letters.length) return [name, "", ""];
  const from = [shared, shared - 1, shared - 2].find((start) => /[ -]/.test(letters[start - 1] ?? "")) ?? shared;
  return [letters[0] ?? "", letters.slice(1, from).join(""), letters.slice(from).join("")];
}
