import { signal } from "@preact/signals";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";

// What bids and results need to know of contests. The contests' own code fills it in, once there is one.

export type Entry = NonNullable<ContestReply["own"]>;

/** How this browser's players stand in a contest. */
export interface Entries {
  contest: ContestReply;
  /** By name, with null for a player who has not joined. */
  own: ReadonlyMap<string, Entry | null>;
  refresh: () => Promise<void>;
}

/** A contest's id, or none for play outside them. */
export type Within = string | null | undefined;

/** By contest. Null while one is being read for the first time. */
export const followedContests = signal<Record<string, Entries | null>>({});
/** The contest whose game was last asked for. */
export const preferredContest = signal<Within>(null);
/** The contests that the players here have chosen to play outside of. */
export const steppedOutOf = signal<readonly string[]>([]);

export const entriesIn = (contest: Within): Entries | undefined => followedContests.value[contest ?? ""] ?? undefined;

/** What a player bids from: in a contest their purse, and otherwise the room's chips. */
export function chipsOf(account: Account | undefined, contest?: Within): number | undefined {
  return contest ? entriesIn(contest)?.own.get(account?.name ?? "")?.score : profileOf(account)?.chips;
}

/** Why a player who has joined can open no more matches in it. */
export function barrierFor({ contest, own }: Entries, name: string): "over" | "no-matches" | "no-chips" | undefined {
  const entry = own.get(name);
  if (contest.status === "finished") return "over";
  if (entry && entry.played >= (contest.maxMatches ?? Infinity)) return "no-matches";
  return contest.format === "chips" && entry?.score === 0 ? "no-chips" : undefined;
}

export function stepInto(contest: string): void {
  preferredContest.value = contest;
  steppedOutOf.value = steppedOutOf.value.filter((each) => each !== contest);
}

export function stepOutOf(contest: string): void {
  steppedOutOf.value = [...steppedOutOf.value, contest];
}

/** The contests in which this player's game could open, the likeliest first. One that has just ended comes last. */
export function contestsFor(game: string, { name }: Account): Entries[] {
  const rank = ({ contest }: Entries): number =>
    contest.status === "finished" ? 2 : Number(contest.id !== preferredContest.value);
  return Object.values(followedContests.value)
    .flatMap((entries) => entries ?? [])
    .filter(({ contest, own }) => contest.startedAt && contest.games.includes(game) && own.get(name))
    .sort((one, other) => rank(one) - rank(other));
}
