import fc from "fast-check";
import { expect, it } from "vitest";
import { playerIdOf, tidy } from "../../../shared/names/name.ts";
import { faultOf, readName } from "../../../shared/names/rules.ts";
import * as released from "../../fixtures/release-1/name.ts";

it.each([
  ..."A|Mary-Jane|O'Neil|D’Arcy|Zoë|Nguyễn Văn An|Łukasz|Иван|Δημήτρης|李小龙|山田 太郎|さくらー|김민준|محمد|שָׂרָה|श्रीनिवास|สมชาย|ʻIolani|𠮷田".split(
    "|",
  ),
  ..."Jack T.|Anne-Marie St. John|J.R. Smith|J.-P. Roy|De’ Medici|Gal·la|ג׳ורג׳|ברקוביץ'|בן־גוריון|阿依古丽·买买提|ジョン・スミス".split(
    "|",
  ),
  "علی\u200cرضا",
  "ශ්\u200dරියානි",
  "x".repeat(24),
  "𠮷".repeat(24),
])("accepts %s as it is", (name) => expect(readName(name)).toBe(name.normalize("NFC")));

it.each([
  ["  Mary \t\u00a0 Ann\u3000", "Mary Ann"],
  ["Rene\u0301", "René"],
  ["e\u0301".repeat(24), "é".repeat(24)],
])("tidies %j", (typed, name) => expect(readName(typed)).toBe(name));

it.each([
  ["at least one letter", ["", " \n"]],
  ["at most 24", ["x".repeat(25)]],
  ["digits", ["Alan2", "House 1", "٣", "Ⅳ", "x²"]],
  ["symbols", ["<b>", "=SUM", "a_b", "😀", "Alan™", "ℹ", "a/b", "a%b", "\ud800", "a\u20e3"]],
  [
    "invisible",
    [
      "Al\u200ban",
      "\u202eAlan",
      "Al\u00adan",
      "\u3164",
      "Al\u034fan",
      "a\ufe0f",
      "\ufeffAlan",
      "a\0",
      "Al\u200can",
      "علی\u200c",
      "ع\u200c\u200cلی",
    ],
  ],
  [
    "between them",
    [
      "-Al",
      "Al-",
      "A--l",
      "A -l",
      "'Al",
      "Al’’",
      ".Al",
      "Al..",
      "Al .",
      "Al·",
      "A··l",
      "־בן",
      "\u0301a",
      "a \u0301",
      "ʼ",
      "ʻ",
      "ˇ",
      "ـــ",
    ],
  ],
  ["mix", ["Аlan", "Alαn", "Иван Smith", "𝐀лан"]],
])("refuses names for the reason: %s", (reason, names) => {
  for (const name of names) expect(() => readName(name), JSON.stringify(name)).toThrow(reason);
});

it.each([
  ["Alan", "alan", " ALAN ", "Ａｌａｎ", "𝐀lan"],
  ["René", "RENE\u0301"],
  ["O'Neil", "o’neil", "OʼNeil", "O‘NEIL", "O`Neil", "O´Neil"],
  ["Straße", "STRASSE", "STRAẞE"],
  ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
  ["İpek", "ipek"],
  ["Işık", "IŞIK"],
  ["Anne-Marie", "Anne‐Marie"],
  ["Jack T.", "jack t"],
  ["ג׳ורג׳", "ג'ורג'"],
  ["בן־גוריון", "בן-גוריון"],
  ["علی\u200cرضا", "علیرضا"],
  ["ジョン・スミス", "ジョン·スミス", "ｼﾞｮﾝ･ｽﾐｽ"],
])("takes every spelling of %s for one name", (...names) => expect(new Set(names.map(playerIdOf)).size).toBe(1));

it.each([
  ["Alan2", '"2"'],
  ["a_b", '"_"'],
  ["Al😀", '"😀"'],
  ["Al\u200ban", "U+200B"],
  ["Al--an", '"-"'],
  ["Al\u0430n", '"\u0430"'],
])("names the character at fault in %j", (name, character) => expect(() => readName(name)).toThrow(character));

it("accepts every name that 1.0.0 (format 1) did, under the same id", () => {
  const everyLetter = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point)).filter(
    (each) => /[\p{L}\p{M}]/u.test(each) && each.normalize("NFKD") !== each,
  );
  const unit = fc.oneof(
    fc.constantFrom(..."aZıİßŉŀжΣςגع李ーʻʼ\u0301\u0307"),
    fc.constantFrom(..." '’`´-‐.·\u05f3\u05be\u200c"),
    fc.nat(everyLetter.length - 1).map((index) => everyLetter[index]),
  );
  const names = [
    ...everyLetter.map((letter) => `李${letter}李`),
    ...fc.sample(fc.string({ unit, maxLength: 5 }), { seed: 1, numRuns: 5000 }),
  ].filter(released.accepts);
  expect(names.length).toBeGreaterThan(10_000);
  expect(names.filter((name) => faultOf(tidy(name)) || playerIdOf(name) !== released.playerIdOf(name))).toEqual([]);
});

it("keeps different names apart", () => {
  const names = ["Rene", "René", "Ann Marie", "Ann-Marie", "AnnMarie", "Ana", "Ана"];
  expect(new Set(names.map(playerIdOf)).size).toBe(names.length);
});

it("gives one id whatever the case or Unicode form", () => {
  const letters = fc.string({ unit: "grapheme", maxLength: 4 }).filter((text) => /^\p{L}+$/u.test(text));
  const cased = fc.string({ unit: fc.integer({ min: 0x41, max: 0x52f }).map(String.fromCodePoint), maxLength: 3 });
  fc.assert(
    fc.property(fc.oneof(letters, cased), (name) => {
      const forms = [name, name.toUpperCase(), name.toLowerCase(), name.normalize("NFD")];
      expect(new Set(forms.map(playerIdOf)).size).toBe(1);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
