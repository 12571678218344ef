import { hashedId } from "../core/hashed-id.ts";

/** Far longer than any name, however it is composed. Normalizing a run of accents takes time by its length squared. */
const LONGEST_TYPED = 256;

/** Trims a name, collapses its white space, and normalizes it to NFC. */
export function tidy(typed: string): string {
  return typed
    .split(/\p{White_Space}+/u)
    .filter(Boolean)
    .join(" ")
    .slice(0, LONGEST_TYPED)
    .normalize("NFC");
}

/**
 * Replaces each style of apostrophe, hyphen and middle dot with one, and wide, bold or joined letters with ordinary
 * ones.
 */
export function plain(name: string): string {
  // This runs before normalizing, which would decompose "´", and again after it, since "ŉ" decomposes to an apostrophe
  // and "n".
  const straighten = (text: string): string =>
    text
      .replace(/[‘’‛ʼ`´′\u05f3]/g, "'")
      .replace(/[‐‑\u05be]/g, "-")
      .replace(/[・‧]/g, "·");
  return straighten(straighten(name.replace(/\u200c|\u200d/g, "")).normalize("NFKC"));
}

/** A form that is the same for every way to write a name. Players are found by it, so it must never change. */
export function folded(name: string): string {
  // Lower, upper and then lower case makes "ẞ", "ß" and "SS" equal. U+0307 is the dot that lower-casing the Turkish "İ"
  // leaves.
  return plain(tidy(name))
    .replaceAll(".", "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKD")
    .replace(/i\u0307/g, "i")
    .replace(/ʻ/g, "'");
}

/** The id is a hash, so that keys are short, ASCII and free of players' text. */
export function playerIdOf(name: string): string {
  return hashedId(folded(name));
}
