import fc from "fast-check";
import { expect, it } from "vitest";
import { tidy } from "../../../shared/names/name.ts";
import { faultOf } from "../../../shared/names/rules.ts";
import { strictCheck } from "../../../shared/names/strict.ts";
import { namesLike } from "../../../shared/names/suggestions.ts";

const check = strictCheck(["Alice", "Bill", "Lan", "Jack L.", "René", "Cora"]);
const list = (names) => names.split(/,\s*/);

it.each([
  [
    "rude",
    "Shithead, SHIT, Shít, S h i t, Shitty, Bullshit, Dickhead, Dick Head, Big Dick, Dumbass, Ass, Ann Fuckface, Motherfucker, Wanker, Tits, Penis, Cunt, Bitchy, Twat, Slut, sIut, Piss-head",
  ],
  [
    "house or the staff",
    "Teacher, The Teacher, Teacher Ann, The House, TheHouse, House, House B., T e a c h e r, Admin, Adrnin, Host, Dice Hall",
  ],
  ["looks too like", "AIice, aIice, Alice', A·lice, BiII, Bill’, Сога"],
])("refuses names for the reason: %s", (reason, names) => {
  expect(list(names).filter((name) => !check(name)?.includes(reason))).toEqual([]);
});

it("takes ordinary names, whatever they contain", () => {
  const names =
    list(`Dickson, Cassandra, Scunthorpe, Hancock, Shital, Harshit, Analia, Fanny, Titus, Dick, Dick Van Dyke,
    Dickens, Dickinson, Cockburn, Babcock, Peacock, Hitchcock, Cummings, Cumberbatch, Sexton, Essex, Assad, Assunta, Hassan,
    Anushka, Anusha, Janus, Kshitij, Akshita, Ashit, Yamashita, Matsushita, Fukuda, Fu Ying, Phuc, Ngọc Bích, Rangga, Airlangga,
    Nigel, Nigar, Nigella, Arsen, Arsène, Marseille, Penistone, Pornthip, Siriporn, Semen, Kike, Montenegro, Hooker, Wang,
    Wankhede, Fagan, Titania, Tito, Rapela, Draper, Turdiev, Prickett, Pissarro, Slutsky, Manal, Kanal, Ana L., Anu S., Shi T.,
    Marc Unterberg, Gregory House, J. House, Whitehouse, Hostetler, Stafford, Theo, Missy, Ian, Jack I., Rene, Alicia,
    Zoë Müller, Jack T., Priya Patel, Anne-Marie St. John, Seán O’Neill, Иван, נועה, أحمد, 李小龙`);
  expect(names.filter(check)).toEqual([]);
});

it.each([
  ["Alan2", "Alan"],
  ["mary_jane!", "mary jane"],
  ["Al\u200ban 😀", "Alan"],
  ["\u0410lan", "Alan"],
  ["Иван Smith", "Иван"],
  ["O'Neil-- Jr.", "O'Neil Jr."],
  ["Maria-Magdalena Wolfgang Smith", "Maria-Magdalena Wolfgang"],
  ["x".repeat(300), "x".repeat(24)],
  ["123", "Lucky Otter"],
])("offers the nearest name to %j", (typed, name) => expect(namesLike(typed, 0)[0]).toBe(name));

it("offers an initial in the name's own alphabet", () => {
  expect(["Ann", "Иван", "נועה"].map((name) => namesLike(name, 0)[1])).toEqual(["Ann B.", "Иван Б.", "נועה ב."]);
});

it("has a tidy, well-formed name to offer for any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 }), fc.nat(), (typed, seed) => {
      const names = namesLike(typed, seed);
      expect(names.length).toBeGreaterThan(0);
      expect(names.filter((name) => faultOf(name) || tidy(name) !== name)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
