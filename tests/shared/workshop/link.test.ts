import fc from "fast-check";
import { expect, it } from "vitest";
import { BadSetup } from "../../../shared/workshop/bad-setup.ts";
import { linkTo, readLink } from "../../../shared/workshop/link.ts";
import { READY } from "../../../shared/workshop/ready.ts";
import { trialInWords } from "../../../shared/workshop/words.ts";

const ready = Object.entries(READY).flatMap(([kind, queries]) =>
  Object.values(queries).map((query) => `${kind}?${query}`),
);

it.each([...ready, "roll?dice=-1.0.1,heads:3.tails&count=total", "real?dice=gr%C3%BCn.rot:2&count=face"])(
  "writes %s as it was read",
  (tail) => expect(linkTo(readLink(`#/workshop/${tail}`))).toBe(`#/workshop/${tail}`),
);

it.each([
  ["roll", "roll?dice=6&count=face"],
  ["roll?dice=6,6", "roll?dice=6,6&count=total"],
  ["roll?count=Total&dice=6%2C1.2.3:1).", "roll?dice=6,3&count=total"],
  ["real?dice=Heads.Tails", "real?dice=coin&count=face"],
  ["mystery", "mystery?sides=6&load=medium"],
  ["pig?goal=50:", "pig?hold=20,10&goal=50"],
  ["pig", "pig?hold=20,10&goal=100"],
])("reads %s as %s", (loose, exact) => {
  expect(linkTo(readLink(`https://hall.example/#/workshop/${loose}`))).toBe(`#/workshop/${exact}`);
});

const spread = (step) => Array.from({ length: 30 }, (_, side) => side * step).join(".");

it.each([
  ["rol", "must be roll, mystery, real or pig, not “rol”"],
  ["roll?cuont=total", "no setting “cuont”. It has “dice” and “count”"],
  ["roll?dice=6&dice=4", "“dice” is given twice"],
  ["roll?dice=6,&count=total", "number of sides must be a whole number from 2 to 100."],
  ["roll?dice=101", "from 2 to 100, not “101”"],
  ["roll?dice=6,6,6,6,6,6", "1 to 5 dice, not 6"],
  ["roll?dice=6&count=tot", "face, total, difference or highest, not “tot”"],
  ["roll?dice=6&count=difference", "at least two dice"],
  ["roll?dice=6,8&count=face", "must all be alike"],
  ["roll?dice=red.blue,6", "“red” is a word"],
  ["roll?dice=1.<b>2", "or a word of up to 12 letters, not “<b>2”"],
  ["roll?dice=1.1000", "from -999 to 999"],
  ["roll?dice=1:0.2", "A weight must be a whole number from 1 to 999, not “0”"],
  ["roll?dice=1:600.2:600", "these make 1200"],
  ["roll?dice=3.3", "always the same"],
  [`roll?dice=30,${spread(30)}`, "900 different results"],
  ["real?dice=100,100", "a tally has room for 100"],
  ["mystery?load=none", "heavy, medium or slight"],
  ["mystery?sides=1", "from 2 to 20"],
  ["pig?hold=20", "two strategies, not 1"],
  ["pig?hold=20,2.5", "not “2.5”"],
  ["pig?goal=70", "100 or 50"],
])("names what is wrong with %s", (tail, cause) => {
  expect(() => readLink(`#/workshop/${tail}`)).toThrow(cause);
});

it("either refuses any list of dice, or gives it a link that means the same", () => {
  const piece = fc.constantFrom("1", "2", "6", "0", "-", ".", ".", ",", ":", "coin", "é", "İ", "ß", "%", " ");
  let accepted = 0;
  const holds = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    let experiment: unknown;
    try {
      experiment = readLink(`#/workshop/roll?dice=${pieces.join("")}`);
    } catch (failure) {
      return failure instanceof BadSetup;
    }
    accepted++;
    expect(readLink(linkTo(experiment))).toEqual(experiment);
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
  expect(accepted).toBeGreaterThan(50);
});

it.each([
  ["6,6", "The total of two 6-sided dice."],
  ["coin,4,coin", "The total of two coins and one 4-sided die. Heads count 1, and tails 0."],
  ["red:2.blue", "The faces of one die with faces red, blue and weights 2, 1."],
])("puts %s into words", (dice, words) => expect(trialInWords(readLink(`#/workshop/roll?dice=${dice}`))).toBe(words));
