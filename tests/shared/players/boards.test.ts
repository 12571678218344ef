import { expect, it } from "vitest";
import { sortKeyOf } from "../../../shared/players/boards.ts";

const chips = (count, gamesWon, gamesPlayed) => ({ chips: count, gamesWon, gamesPlayed });

it.each([
  [
    "chips, then share won",
    [chips(2 ** 50, 0, 1), chips(1000, 0, 9), chips(999, 1, 1), chips(999, 2, 3), chips(999, 3, 5), chips(0, 1, 1)],
  ],
  ["shares that differ by a hair", [chips(5, 999_999, 1_000_000), chips(5, 999_998, 999_999)]],
  [
    "wins, then fewest games",
    [
      { gamesWon: 10, gamesPlayed: 99 },
      { gamesWon: 9, gamesPlayed: 9 },
      { gamesWon: 9, gamesPlayed: 10 },
    ],
  ],
  ["highest score", [{ score: 100 }, { score: 12 }, { score: 3 }]],
  ["fastest time", [{ milliseconds: 0 }, { milliseconds: 999 }, { milliseconds: 1000 }]],
])("orders by %s, ahead of registration", (_, bestFirst) => {
  const standings = bestFirst.map((figures, place) => sortKeyOf({ id: "a", registeredAt: 100 - place }, figures));
  expect(standings.toSorted()).toEqual(standings);
});

it.each([
  ["equal shares", chips(5, 1, 3), chips(5, 2, 6)],
  ["no games against no wins", chips(5, 0, 0), chips(5, 0, 4)],
])("gives %s to the earlier registration", (_, one, other) => {
  const [early, late] = [
    { id: "f", registeredAt: 9 },
    { id: "a", registeredAt: 10 },
  ];
  expect(sortKeyOf(early, one) < sortKeyOf(late, other)).toBe(true);
  expect(sortKeyOf(early, other) < sortKeyOf(late, one)).toBe(true);
});
