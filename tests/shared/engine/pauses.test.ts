import { expect, it } from "vitest";
import { Dealer } from "../../../shared/engine/dealer.ts";
import pig from "../../../shared/games/pig.ts";

const seats = ["Ann", "Ben"].map((name) => ({ name, bid: 0, holder: "person", away: true }));

it.each([
  ["call", 2],
  ["call", "bell"],
  ["expire", "bell"],
])("ends a match at the step %s, though its game asks for a pause of %s", (kind, pause) => {
  const game = { ...pig, housePause: () => pause };
  const dealer = new Dealer(game, { options: { goal: 50 }, seed: "0".repeat(64), seats }, null);
  expect(dealer.play.pause).toBe(pause);
  dealer.apply({ kind });
  expect(dealer.play.turn).toBeNull();
});
