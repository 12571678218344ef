import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { TableReply } from "../../../shared/contests/rounds-reply.ts";
import { capitalised } from "../../../shared/engine/words.ts";
import type { KnockoutReply, PairingReply } from "../../../shared/formats/knockout/reply.ts";

/** A contest of this format, with the reply fields that it adds. */
export type KnockoutContest = Omit<ContestReply, "standings"> & KnockoutReply;
export type Bracket = KnockoutReply["bracket"];

export interface KnockoutProps {
  contest: KnockoutContest;
}

const LAST_ROUNDS = ["final", "semi-final", "quarter-final"];

/** As in "goes through to the final", "…the semi-finals" or "…round 2". Rounds are counted from 1. */
export function roundName({ rounds }: Bracket, round: number): string {
  const name = LAST_ROUNDS[rounds - round];
  return name ? `the ${name}${round < rounds ? "s" : ""}` : `round ${round}`;
}

/** "Final", "Semi-finals" or "Round 2". */
export function roundTitle(bracket: Bracket, round: number): string {
  return capitalised(roundName(bracket, round).replace(/^the /, ""));
}

export const pairingsIn = ({ pairings }: Bracket, round: number): PairingReply[] => pairings[round - 1] ?? [];

export const isInPlay = ({ tables, outcome }: PairingReply): boolean => tables.length > 0 && !outcome;

export const winnerOf = ({ names, winner }: PairingReply): string | undefined => names[winner ?? -1] ?? undefined;

/** A pairing's tables, in order. There are several after a draw. */
export function tablesAt({ tables }: KnockoutContest, round: number, pairing: PairingReply): TableReply[] {
  return tables.filter((each) => each.round === round && pairing.tables.includes(each.table));
}

/** One of a pairing's two places. */
export interface Place {
  name: string | null;
  fate?: "through" | "out";
  /** Why it has no name, or why the dice did not decide. */
  note?: string;
}

export function placesAt({ stillIn }: Bracket, { names, winner, outcome }: PairingReply): Place[] {
  return names.map((name, side) => {
    if (!name) return { name, note: outcome ? (outcome === "bye" ? "bye" : "nobody") : undefined };
    if (side === winner) return { name, fate: "through" };
    if (outcome === "won" || outcome === "draw") return { name, fate: "out" };
    if (outcome === "absent") return { name, fate: "out", note: "absent" };
    return outcome || !stillIn.includes(name) ? { name, fate: "out", note: "left" } : { name };
  });
}

/** The furthest pairing that someone has reached. */
export function furthestOf({ pairings }: Bracket, name: string): { round: number; pairing: PairingReply } | undefined {
  const hasThem = ({ names }: PairingReply): boolean => names.includes(name);
  const index = pairings.findLastIndex((round) => round.some(hasThem));
  const pairing = pairings[index]?.find(hasThem);
  return pairing && { round: index + 1, pairing };
}

/** Whom someone may meet in a pairing: one person, either of two who are still playing, or nobody. */
export function opponentsOf(bracket: Bracket, round: number, pairing: PairingReply, name: string): string[] {
  const side = 1 - pairing.names.indexOf(name);
  const known = pairing.names[side];
  const earlier = pairingsIn(bracket, round - 1)[2 * pairingsIn(bracket, round).indexOf(pairing) + side];
  const candidates = known ? [known] : (earlier?.names ?? []);
  return candidates.filter((each): each is string => !!each && bracket.stillIn.includes(each));
}
