import { Refusal } from "../core/refusal.ts";
import { plain, tidy } from "./name.ts";

export const MAX_NAME_LENGTH = 24;

const JOINING_SCRIPTS = "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt";
const JOINING = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, "\\p{sc=$1}")}]`;
const JOINER_IN_PLACE = `(?<=${JOINING}\\p{M}*)[\\u200c\\u200d](?=${JOINING})`;

// Modifier letters, such as "ʻ" and "ˇ", make no word by themselves.
const LETTERS = "\\p{Lm}?[\\p{LC}\\p{Lo}][\\p{L}\\p{M}]*";
const WORD = `${LETTERS}(?:['.·]${LETTERS})*(?:'\\.?|\\.)?`;
const WELL_FORMED_START = `^${WORD}(?:[ -]${WORD})*`;

const ALPHABETS = ["\\p{sc=Latin}", "\\p{sc=Cyrillic}", "\\p{sc=Greek}"];

/** A character as an error message shows it: in quotes, or as its code point if it is invisible by itself. */
function shown(character: string): string {
  if (character === " ") return "space";
  if (!/[\p{C}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(character)) return `"${character}"`;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** What is wrong with a tidy name, if anything. */
export function faultOf(name: string): string | undefined {
  if (!name) return "A name needs at least one letter.";
  if ([...name].length > MAX_NAME_LENGTH) return `A name has at most ${MAX_NAME_LENGTH} characters.`;

  // These checks use the name as typed, since `plain` would turn symbols such as "™" into letters.
  const typed = name.replace(new RegExp(JOINER_IN_PLACE, "gu"), "");
  const [invisible] = typed.match(/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}]/u) ?? [];
  if (invisible) return `A name cannot hold invisible characters. Take out the ${shown(invisible)}.`;
  const [digit] = typed.match(/\p{N}/u) ?? [];
  if (digit) return `A name cannot hold digits. Take out the ${shown(digit)}.`;
  const [symbol] =
    typed.match(/[^\p{L}\p{Mn}\p{Mc} .·・･‧'‘’‛`´′＇\u05f3‐‑－\u05be-]|\p{Extended_Pictographic}/u) ?? [];
  if (symbol) return `A name cannot hold symbols. Take out the ${shown(symbol)}.`;

  const letters = plain(name);
  const [misplaced] = letters.replace(new RegExp(WELL_FORMED_START, "u"), "");
  if (misplaced) {
    return `A name is letters, with a single space, hyphen or apostrophe between them. The ${shown(misplaced)} is out of place.`;
  }
  const used = ALPHABETS.map((alphabet) => letters.match(new RegExp(alphabet, "gu")) ?? []).filter(
    ({ length }) => length,
  );
  const stray = used.sort((one, other) => other.length - one.length)[1]?.[0];
  if (stray)
    return `A name cannot mix Latin, Cyrillic and Greek letters. The ${shown(stray)} is not of the same alphabet as the rest.`;
}

export function readName(typed: string): string {
  const name = tidy(typed);
  const fault = faultOf(name);
  if (fault) throw new Refusal("invalid_name", fault);
  return name;
}
