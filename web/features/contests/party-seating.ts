import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { PARTY_SEATS } from "../../../shared/formats/bunco-night/terms.ts";

export type PartyTable = NonNullable<ContestReply["tables"]>[number];

export const tableName = (table: number): string => (table === 1 ? "the head table" : `table ${table}`);

export function partnerOf(name: string, names: readonly string[]): string | undefined {
  return names[(names.indexOf(name) + 2) % PARTY_SEATS];
}

export function hasJoined({ standings, unranked }: ContestReply, name: string): boolean {
  return unranked.includes(name) || standings.some((row) => row.name === name);
}

/** Between rounds, those of the one that has just ended. */
export function latestTables({ tables = [], party }: ContestReply): PartyTable[] {
  return tables.filter(({ round }) => round === party?.round);
}

/** Counted from the tables, since a guest who has made no throw is not in the standings. */
export function roundsWonBy({ tables = [] }: ContestReply, name: string): number {
  return tables.filter(({ names, winners }) => winners.includes(names.indexOf(name))).length;
}

/** Known only between rounds. */
export function nextSeatOf({ party }: ContestReply, name: string): { table: number; partner?: string } | undefined {
  const names = party?.nextTables?.find((each) => each.includes(name));
  return names && { table: (party?.nextTables?.indexOf(names) ?? 0) + 1, partner: partnerOf(name, names) };
}

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** "3rd", or "joint 3rd". Empty for a guest who is not ranked. */
export function placeOf({ standings }: ContestReply, name: string): string {
  const place = standings.find((row) => row.name === name)?.place;
  if (!place) return "";
  const isShared = standings.filter((row) => row.place === place).length > 1;
  return `${isShared ? "joint " : ""}${place}${ENDINGS[ORDINALS.select(place)]}`;
}
