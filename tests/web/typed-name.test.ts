import { expect, it } from "vitest";
import { findByTypedName } from "../../web/common/typed-name.ts";

const people = ["René", "Rene", "Zoë O'Neil-Smith", "Ann B.", "मीना", "Işık"].map((name) => ({ name }));

it.each([
  ["rené", "René"],
  ["Rene ", "Rene"],
  ["zoe o’neil smith", "Zoë O'Neil-Smith"],
  ["annb", "Ann B."],
  ["मीना", "मीना"],
  ["Işık", "Işık"],
  // Mona, whose name differs from Meena's only in a vowel sign.
  ["मोना", undefined],
  ["Ann", undefined],
  [" ", undefined],
])("takes %j for the name %j", (typed, name) => {
  expect(findByTypedName(people, typed, { mayBeNew: false })?.name).toBe(name);
});

it.each([
  ["ann b.", "Ann B."],
  ["Annb", undefined],
  ["Zoe O'Neil-Smith", undefined],
])("takes %j, which may be a newcomer's name, for %j", (typed, name) => {
  expect(findByTypedName(people, typed, { mayBeNew: true })?.name).toBe(name);
});
