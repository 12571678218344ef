import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { NightReply } from "../../../shared/formats/bunco-night/reply.ts";
import { PARTY_SEATS } from "../../../shared/formats/bunco-night/terms.ts";

/** A contest of this format, with the reply fields that it adds. */
export type NightContest = Omit<ContestReply, "standings"> & NightReply;
export type NightTable = NightReply["tables"][number];

export interface NightProps {
  contest: NightContest;
}

/** The seats of each team. */
export const TEAMS = [
  [0, 2],
  [1, 3],
];

export const tableName = (table: number): string => (table === 1 ? "Head table" : `Table ${table}`);

/** How someone comes to table `to`, given the `tables` of the round before. */
export function moveOf(tables: NightTable[], name: string | undefined, to: number): string {
  const from = tables.find(({ names }) => names.includes(name ?? ""))?.table;
  if (!from) return "new";
  return from === to ? "stays" : `from ${from}`;
}

/** `names` are a table's, by seat. Partners sit opposite each other. */
export function partnerOf(name: string, names: readonly string[]): string | undefined {
  return names[(names.indexOf(name) + 2) % PARTY_SEATS];
}

/** The tables of the round in play or, between rounds, of the one that has just ended. */
export function latestTables({ tables, party }: NightContest): NightTable[] {
  return tables.filter(({ round }) => round === party.round);
}

/** Counted from the tables, since a guest who has made no throw is not in the standings. */
export function roundsWonBy({ tables }: NightContest, name: string): number {
  return tables.filter(({ names, winners }) => winners.includes(names.indexOf(name))).length;
}

/** Where a guest sits in the next round, and with whom. It is known only between rounds. */
export function nextSeatOf({ party }: NightContest, name: string): { table: number; partner?: string } | undefined {
  const tables = party.nextTables ?? [];
  const names = tables.find((each) => each.includes(name));
  return names && { table: tables.indexOf(names) + 1, partner: partnerOf(name, names) };
}
