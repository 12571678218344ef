import { expect, it } from "vitest";
import { describeEntry } from "../../../shared/contests/describe-entry.ts";

it.each([
  [{ winners: [1, 3] }, "Bo and Di won."],
  [{ winners: [1, 3], points: [0, 0, 0, 0] }, "Bo and Di won."],
  [{ winners: [1, 3], points: [9, 20, 0, 1], buncos: [0, 1, 2, 0] }, "Bo and Di won, 21 to 9. Buncos: Bo 1, Cy 2."],
])("says %j with the winners' points first, if any were counted", (entry, words) => {
  expect(describeEntry(entry, ["Ann", "Bo", "Cy", "Di"])).toBe(words);
});
