import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { plain } from "./name.ts";

// The house rule `strictNames`. Its word lists are large, so only registration may import it.

/**
 * Words that are rude even inside another word. Any other must be the whole word, apart from the prefixes and suffixes
 * below.
 */
const UNMISTAKABLE = /fuck|(?<!s)cunt|nigger|faggot|bitch|asshole|arsehole|blowjob|dildo|bollock/;
const RUDE_START = /^(big|bull|dip|dumb|fat|horse|jack|little|smart)/;
const RUDE_END = /(bag|brain|breath|face|hat|head|hole|licker|lord|stain|sucker|wad|wipe|ed|er|ing|y)?s?$/;
/** Real names that the library's list takes for rude words. */
const REAL_NAMES = new Set(
  `abeed abo asser bich cocker cocking cumming cummings dick dicker dicks dicky dyke dykes felch fick fock fu fuk hooker
   janal kanal kike negro sanal semen`.split(/\s+/),
);

/** Some of these are also surnames, so they are refused only when they are the whole name. */
const OFFICES = "house host owner dealer banker system dicehall sir miss".split(" ");
const STAFF = "teacher headteacher headmaster headmistress principal admin administrator moderator staff".split(" ");

let matcher: RegExpMatcher | undefined;

/** A text's "skeleton", as Unicode's UTS 39 defines it. Texts that look alike have the same one. */
const skeleton = (text: string): string => unhomoglyph(text.normalize("NFD")).normalize("NFD");

/** A name in lower case as a reader would see it: a capital I among small letters is read as an l. */
const asRead = (name: string): string => name.replace(/(?<=\p{L})I(?=\p{Ll})|(?<=\p{Ll})I/gu, "l").toLowerCase();

/** Two keys for a name's appearance. Names that share either key look alike. */
function looksOf(name: string): string[] {
  const letters = plain(name).replace(/[.·']/g, "");
  return [`drawn ${skeleton(letters)}`, `read ${skeleton(asRead(letters))}`];
}

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+/gu) ?? [];

function isListed(word: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  // The library's match stops at the first of a doubled last letter, so repeats of that letter still count as the whole
  // word.
  const isWhole = (end: number): boolean => new Set(word.slice(end)).size <= 1;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => startIndex === 0 && isWhole(endIndex));
}

function isRudeWord(word: string): boolean {
  if (REAL_NAMES.has(word)) return false;
  return [word, word.replace(RUDE_START, "")].some((rest) => isListed(rest) || isListed(rest.replace(RUDE_END, "")));
}

function isRude(words: string[]): boolean {
  // "S h i t" and "Dick Head" are read as one word, but not a name with an initial, such as "Ana L.".
  const initials = words.filter(({ length }) => length === 1).length;
  const joined = initials === 0 || initials === words.length ? [words.join("")] : [];
  return words.some((word) => UNMISTAKABLE.test(word)) || [...words, ...joined].some(isRudeWord);
}

function posesAsStaff(words: string[]): boolean {
  const isAmong = (list: string[], word: string): boolean => list.some((each) => skeleton(each) === skeleton(word));
  const whole = words.join("").replace(/^the/, "");
  const withoutInitials = words.filter((word) => word.length > 1 && word !== "the").join("");
  return (
    [...words, whole].some((word) => isAmong(STAFF, word)) ||
    isAmong(OFFICES, whole) ||
    (words[0]?.length !== 1 && isAmong(OFFICES, withoutInitials))
  );
}

/**
 * Returns a function that says why a well-formed name is refused in a room with these members, or undefined if it is
 * allowed.
 */
export function strictCheck(members: readonly string[]): (name: string) => string | undefined {
  const taken = new Set(members.flatMap(looksOf));
  return (name) => {
    const readings = [plain(name).toLowerCase(), asRead(plain(name))].map(wordsOf);
    if (readings.some(isRude))
      return "This room does not take rude names. If it is your real name, ask the host to add it.";
    if (readings.some(posesAsStaff)) return "That name could be taken for the house or the staff.";
    if (looksOf(name).some((look) => taken.has(look))) return "That name looks too like one that is in this room.";
  };
}
