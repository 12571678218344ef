import { expect, it } from "vitest";
import { isolated, splitAtDifference, splitAtNames } from "../../web/ui/name-text.ts";

it("finds whole names in a sentence, the longest first", () => {
  expect(splitAtNames("Ann T. beats Ann, not Anna or AnnxT.", ["Ann", "Ann T."])).toEqual([
    "",
    "Ann T.",
    " beats ",
    "Ann",
    ", not Anna or AnnxT.",
  ]);
  expect(splitAtNames(`Turn ${isolated("נועה")} away?`)).toEqual(["Turn ", "נועה", " away?"]);
});

it.each([
  ["Maria-Magdalena Wolfgang", "Maria-Magdalena Wolfberg", "M…gang"],
  ["Maria-Magdalena Weber", "Maria-Magdalena Wolf", "M…Weber"],
  ["Maria Magdalena", "Maria Luisa", "M…Magdalena"],
  ["Maria", "Marianne", "Maria"],
  ["Maximilian", "Maxine", "Maximilian"],
  ["House 1", "House 2", "House 1"],
  ["Daniela", "Daniele", "Daniela"],
])("shows %s beside %s as %s", (name, other, shown) => {
  const [start, shared, end] = splitAtDifference(name, [name, other]);
  expect(start + shared + end).toBe(name);
  expect(start + (shared && "…") + end).toBe(shown);
});
