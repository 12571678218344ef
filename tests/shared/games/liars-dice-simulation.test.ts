import { describe, expect, it } from "vitest";
import { house, likeliestPlayer, randomPlayer, shareWon } from "./liars-dice-players.ts";

const READINGS = ["challenge", "claim"].flatMap((first) => ["lowest", "highest"].map((ties) => ({ first, ties })));

describe("the house at Liar's Dice", () => {
  it("beats a random player nine times in ten", async ({ annotate }) => {
    const share = shareWon(house, randomPlayer(), { matches: 10_000 });
    await annotate(`${share}`);
    expect(share).toBeGreaterThan(0.9);
  });

  it.for(READINGS)(
    "beats the likeliest player who looks first to $first, and takes the $ties of equals",
    async (reading, { annotate }) => {
      const share = shareWon(house, likeliestPlayer(reading), { matches: 10_000 });
      await annotate(`${share}`);
      // This is ten standard errors above a half.
      expect(share).toBeGreaterThan(0.55);
    },
  );

  it.for([
    [2, 1],
    [3, 2],
    [4, 4],
    [5, 1],
    [6, 3],
    [6, 5],
  ])("wins more than its share of %i seats with %i dice each", async ([seatCount, dice], { annotate }) => {
    const shares = READINGS.map((each) => shareWon(house, likeliestPlayer(each), { matches: 240, seatCount, dice }));
    await annotate(shares.map((share) => share.toFixed(2)).join(" "));
    expect(Math.min(...shares)).toBeGreaterThan(1 / seatCount);
  });
});
