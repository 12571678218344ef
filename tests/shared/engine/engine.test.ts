import { describe, expect, it } from "vitest";
import { flawIn } from "../../../shared/engine/definition.ts";
import { Dice } from "../../../shared/engine/dice.ts";
import { pick, rollBetween, upTo } from "../../../shared/engine/index.ts";
import { isSameMove, labelOf } from "../../../shared/engine/moves.ts";
import pig from "../../../shared/games/pig.ts";

function roller() {
  const dice = new Dice("5eed".repeat(16));
  return { dice, roll: (sides) => dice.roll(sides).value };
}

describe("picking", () => {
  it("among one takes no die, and among none is an error", () => {
    const table = roller();
    expect([pick(table, ["only"]), rollBetween(table, [7, 7]), table.dice.position]).toEqual(["only", 7, 0]);
    expect(() => pick(table, [])).toThrow("A die cannot pick among 0.");
  });

  it.each([101, 250, 10_050])("among %i reaches them all evenly", (count) => {
    const table = roller();
    const items = upTo(count);
    const times = items.map(() => 0);
    for (let picks = 0; picks < count * 20; picks++) times[pick(table, items)]++;
    expect(times).toHaveLength(count);
    expect(Math.min(...times)).toBeGreaterThan(0);
    const chiSquared = times.reduce((total, seen) => total + (seen - 20) ** 2 / 20, 0);
    expect(Math.abs(chiSquared - count)).toBeLessThan(4 * Math.sqrt(2 * count));
  });
});

it("tells any two JSON values apart as moves", () => {
  const moves = [
    0,
    1,
    "1",
    "",
    null,
    false,
    [],
    {},
    [1],
    { 0: 1 },
    { to: [1, 2] },
    { to: [2, 1] },
    { to: [1, 2], by: 1 },
  ];
  for (const [index, move] of moves.entries()) {
    expect(moves.flatMap((other, at) => (isSameMove(structuredClone(other), move) ? [at] : []))).toEqual([index]);
  }
  expect(isSameMove({ row: 1, col: 2 }, { col: 2, row: 1 })).toBe(true);
});

it.each([
  [0, "0"],
  ["hold", "hold"],
  [null, "pass"],
  [{ sides: 8 }, "sides 8"],
  [{ from: [1, 2], lift: true }, "from (1, 2), lift true"],
])("labels the move %j as %s", (move, label) => expect(labelOf(move)).toBe(label));

it.each([
  [{ id: "My Game" }, '"id"'],
  [{ minSeats: 6 }, '"minSeats"'],
  [{ maxSeats: 11 }, "from 1 to 10"],
  [{ forChips: undefined }, '"forChips"'],
  [{ view: undefined }, '"view" must be a function'],
  [{ boards: [{ id: "chips", field: "score" }] }, '"pig-score"'],
  [{ earlierRules: [pig] }, 'a lower "rulesVersion"'],
])("names the flaw in a game with %j", (change, flaw) => expect(flawIn({ ...pig, ...change })).toContain(flaw));
