import unhomoglyph from "unhomoglyph";
import { tidy } from "./name.ts";
import { faultOf, MAX_NAME_LENGTH } from "./rules.ts";

const INITIALS = ["БВГДЕЖЗКЛМНПРСТ", "ΒΓΔΖΘΚΛΜΝΞΠΡΣΤΦ", "בגדהזחטכלמנסקרש", "بتجحدرزسشعفقكلم"];
const SCRIPTS = [/\p{sc=Cyrillic}/u, /\p{sc=Greek}/u, /\p{sc=Hebrew}/u, /\p{sc=Arabic}/u];
const LATIN_INITIALS = "BCDFGHJKMNPRSTW";
const MOODS = "Lucky Bold Merry Swift Clever Brave Calm Keen Jolly Bright Nimble".split(" ");
const ANIMALS = "Otter Fox Heron Badger Lynx Robin Panda Falcon Hare Koala Wren Tiger Gecko".split(" ");

const isName = (name: string): boolean => !faultOf(name);

/**
 * In a word of Latin letters, replaces each Cyrillic or Greek letter with its Latin lookalike, which was probably
 * meant.
 */
function withoutStrays(word: string): string {
  return /\p{sc=Latin}/u.test(word) ? word.replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, unhomoglyph) : word;
}

/** The longest valid name of up to `length` characters that can be made from a text, in whole words if possible. */
function mended(text: string, length: number): string {
  const words = tidy(text.slice(0, 200).replace(/[_,/]/g, " ")).split(" ").map(withoutStrays);
  let name = "";
  for (const word of words) {
    let kept = "";
    for (const [piece = "", letter = ""] of word.matchAll(/[^\p{L}\p{M}]*([\p{L}\p{M}])|\P{L}+$/gu)) {
      kept = [kept + piece, kept + letter].find(isName) ?? kept;
    }
    const longer = tidy(`${name} ${kept}`);
    if ([...longer].length > length) return name || mended([...kept].slice(0, length).join(""), length);
    if (isName(longer)) name = longer;
  }
  return name;
}

/** Well-formed names to offer in place of a typed one, the nearest first. `seed` varies the later ones. */
export function namesLike(typed: string, seed: number): string[] {
  if (!typed) return [];
  const stem = mended(typed, MAX_NAME_LENGTH - " A.B.".length);
  const initials = INITIALS[SCRIPTS.findIndex((script) => script.test(stem))] ?? LATIN_INITIALS;
  const pairs = (first: ArrayLike<string>, second: ArrayLike<string>): [string?, string?][] =>
    [0, 1, 2, 3].map((step) => {
      const number = Math.floor(seed) + step * 37;
      return [first[number % first.length], second[Math.floor(number / first.length) % second.length]];
    });
  const endings = [...initials.slice(0, 3), ...pairs(initials, initials).map((pair) => pair.join("."))];
  return [
    mended(typed, MAX_NAME_LENGTH),
    ...endings.map((ending) => stem && `${stem} ${ending}.`),
    ...pairs(MOODS, ANIMALS).map((pair) => pair.join(" ")),
  ].filter(isName);
}
