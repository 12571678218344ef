import type { ContestReply } from "../../../shared/api/replies/contests.ts";

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** "1st", "2nd" and so on. */
export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;

export const namesIn = ({ standings, unranked }: ContestReply): string[] => [
  ...standings.map(({ name }) => name),
  ...unranked,
];

export const hasJoined = (contest: ContestReply, name: string): boolean => namesIn(contest).includes(name);

/** "3rd", or "joint 3rd". Empty for someone who is not ranked. */
export function placeOf({ standings }: ContestReply, name: string): string {
  const place = standings.find((row) => row.name === name)?.place;
  if (!place) return "";
  const isShared = standings.filter((row) => row.place === place).length > 1;
  return `${isShared ? "joint " : ""}${ordinal(place)}`;
}
