import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { plain } from "./name.ts";

// The house rule `strictNames`. Its word lists are large, so only registration may import it.

/** Rude wherever they stand in a word. Any other rude word must be the whole word, give or take the parts below. */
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

/** The skeleton of Unicode's UTS 39, which texts that look alike share. */
const skeleton = (text: string): string => unhomoglyph(text.normalize("NFD")).normalize("NFD");

/** In lower case, as it is read: a capital I among small letters passes for an l. */
const asRead = (name: string): string => name.replace(/(?<=\p{L})I(?=\p{Ll})|(?<=\p{Ll})I/gu, "l").toLowerCase();

/** Two names look alike if they share either of these. */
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
  // A match ends at the first of a doubled last letter.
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

/** Gives the check for a room with these members. The check says what is wrong with a well-formed name, if anything. */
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
