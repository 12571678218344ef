import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";
import { accounts, isResultHeld, profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import type { ContestProps, OwnStanding } from "./format.ts";
import { useReadWhenDue } from "./live.ts";

/** How this browser's players stand in a contest. */
export interface FollowedContest extends ContestProps {
  /** By name, with null for a player who has not joined. */
  own: ReadonlyMap<string, OwnStanding | null>;
}

/** A contest's id. Null or undefined means ordinary play, outside any contest. */
export type ContestId = string | null | undefined;

/** What each `useFollowedContest` on the page has read, by contest id. Null while its first read is on the way. */
export const followedContests = signal<Record<string, FollowedContest | null>>({});
/** The contest that a player last chose to play in. It wins when a game could count in several. */
const preferredContest = signal<ContestId>(null);
/** The ids of the contests that the players here have chosen to play outside of. */
export const contestsDeclined = signal<readonly string[]>([]);

export const followedContest = (contest: ContestId): FollowedContest | undefined =>
  followedContests.value[contest ?? ""] ?? undefined;

/** Whether players bid, from a purse that is their score. */
export const hasPurse = ({ chips }: ContestReply): boolean => chips !== null;

/** What a player bids from: in a contest their purse, and otherwise the room's chips. */
export function chipsOf(account: Account | undefined, contest?: ContestId): number | undefined {
  return contest ? followedContest(contest)?.own.get(account?.name ?? "")?.score : profileOf(account)?.chips;
}

/** Why a player can open no more matches in a contest, or undefined if they can. */
export function whyCannotPlay(
  { contest, own }: FollowedContest,
  name: string,
): "over" | "no-matches" | "no-chips" | undefined {
  const entry = own.get(name);
  if (contest.status === "finished") return "over";
  if (entry && entry.played >= (contest.maxMatches ?? Infinity)) return "no-matches";
  return hasPurse(contest) && entry?.score === 0 ? "no-chips" : undefined;
}

export function playInContest(contest: string): void {
  preferredContest.value = contest;
  contestsDeclined.value = contestsDeclined.value.filter((each) => each !== contest);
}

export function playOutsideContest(contest: string): void {
  contestsDeclined.value = [...contestsDeclined.value, contest];
}

/** The contests that this player's next match of `game` could count in: the preferred one first, finished ones last. */
export function contestsFor(game: string, { name }: Account): FollowedContest[] {
  const rank = ({ contest }: FollowedContest): number =>
    contest.status === "finished" ? 2 : Number(contest.id !== preferredContest.value);
  return Object.values(followedContests.value)
    .flatMap((entries) => entries ?? [])
    .filter(({ contest, own }) => contest.startedAt && contest.games.includes(game) && own.get(name))
    .sort((one, other) => rank(one) - rank(other));
}

function publish(id: string, entries: FollowedContest | null | undefined): void {
  const { [id]: _, ...others } = followedContests.peek();
  followedContests.value = entries === undefined ? others : { ...followedContests.peek(), [id]: entries };
}

/** Keeps the entries of this browser's players up to date, and shares them with the page through `followedContest`. */
export function useFollowedContest(id: string): FollowedContest | undefined {
  const shown = useRef<FollowedContest["own"] | undefined>(undefined);
  const players = accounts.value;

  async function read(stamp = Date.now()): Promise<Omit<FollowedContest, "refresh">> {
    const replies = await Promise.all(
      players.map(({ name }) =>
        readAsMember("GET /api/contests/{id}", { id, query: { player: name, limit: 1, stamp } }),
      ),
    );
    const own = players.map(({ name }, index): [string, OwnStanding | null] => {
      const [before, now] = [shown.current?.get(name), replies[index]?.own ?? null];
      // While the match screen is still showing the last moves, a new score would give away the result.
      return [name, before && now?.played !== before.played && isResultHeld(name) ? before : now];
    });
    return { contest: replies[0] as ContestReply, own: new Map(own) };
  }

  const settled = players.map((account) => `${account.name} ${profileOf(account)?.gamesPlayed}`).join();
  const { value, error, refresh } = useLiveLoad({ follow: "contest", id }, read, [settled]);
  useReadWhenDue(value?.contest.dueAt, refresh);
  // After a failed read, keep showing the last good one.
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  const entries = latest.current && { ...latest.current, refresh };
  shown.current = entries?.own;
  useLayoutEffect(() => publish(id, entries ?? (error ? undefined : null)), [value, error]);
  useLayoutEffect(() => () => publish(id, undefined), []);
  return entries;
}
