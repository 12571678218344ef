import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function tidy(typed: string): string {
  return typed
    .split(/\p{White_Space}+/u)
    .filter(Boolean)
    .join(" ")
    .normalize("NFC");
}

/** One spelling for each style of apostrophe, hyphen and middle dot, and for wide, bold or joined letters. */
export function plain(name: string): string {
  // Done before normalizing, which would split the acute accent, and after it, since "ŉ" gives an apostrophe.
  const straighten = (text: string): string =>
    text
      .replace(/[‘’‛ʼ`´′\u05f3]/g, "'")
      .replace(/[‐‑\u05be]/g, "-")
      .replace(/[・‧]/g, "·");
  return straighten(straighten(name.replace(/\u200c|\u200d/g, "")).normalize("NFKC"));
}

/** A form that is the same for every way to write a name. Players are found by it, so it must never change. */
export function folded(name: string): string {
  // Lower, upper and lower case again makes one of "ẞ", "ß" and "SS". The dot is the one that Turkish "İ" leaves behind.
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
  return bytesToHex(sha256(utf8ToBytes(folded(name))).subarray(0, 16));
}
