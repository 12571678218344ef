import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { Exit } from "../../../shared/contests/terms.ts";
import { HOUR } from "../../../shared/core/times.ts";
import { serverNow } from "../../client/clock.ts";
import { QUICK_POLL_MS } from "../../client/polling.ts";
import { readAsMember } from "../../client/reading.ts";
import { place } from "../../client/router.ts";
import { useLive } from "../../client/use-live.ts";
import { accounts, isResultHeld, profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import type { Account } from "../../state/keyring.ts";
import { betting } from "../../state/room.ts";
import { awaitsStart } from "./awaits-start.ts";
import { type ContestProps, formatOf, type OwnStanding } from "./format.ts";

/** How this browser's players stand in a contest. */
export interface FollowedContest extends ContestProps {
  /** By name, with null for a player who is not in it. */
  own: ReadonlyMap<string, OwnStanding | null>;
  /** By name, why a player who had joined is out. */
  exits: ReadonlyMap<string, Exit | undefined>;
  /** A player here has finished a match since these figures were read, or the latest read failed. */
  isStale?: boolean;
}

type Entries = Pick<FollowedContest, "contest" | "own" | "exits">;

/** A contest's id. Null or undefined means ordinary play, outside any contest. */
export type ContestId = string | null | undefined;

/** What each `useFollowedContest` on the page has read, by contest id. */
const followedContests = signal<Record<string, FollowedContest>>({});
/** The contest that a player last chose to play in. It wins when a game could count in several. */
const preferredContest = signal<ContestId>(null);
/** The ids of the contests that the players here have chosen to play outside of. */
export const contestsDeclined = signal<readonly string[]>([]);

export const followedContest = (contest: ContestId): FollowedContest | undefined =>
  followedContests.value[contest ?? ""];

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
    .filter(({ contest, own }) => contest.startedAt && contest.games.includes(game) && own.get(name))
    .filter(({ contest }) => !formatOf(contest).rounds)
    .sort((one, other) => rank(one) - rank(other));
}

function publish(id: string, entries: FollowedContest | undefined): void {
  const { [id]: _, ...others } = followedContests.peek();
  followedContests.value = entries === undefined ? others : { ...followedContests.peek(), [id]: entries };
}

export const hasEntrant = ({ own }: Entries): boolean => [...own.values()].some(Boolean);

function pollMsOf(entries: Entries): number | undefined {
  const { contest } = entries;
  // The contest's own page polls for the start itself.
  const isOnItsPage = place.peek().id === contest.id;
  // The host may enter everyone and start at once. But a contest announced days ahead must not keep a hall polling.
  const isNew = contest.status === "waiting" && serverNow() - Date.parse(contest.createdAt) < HOUR;
  return (isNew || hasEntrant(entries)) && awaitsStart(contest) && !isOnItsPage ? QUICK_POLL_MS : undefined;
}

/** Keeps the entries of this browser's players up to date, and shares them with the page through `followedContest`. */
export function useFollowedContest(id: string): FollowedContest | undefined {
  const shown = useRef<FollowedContest["own"] | undefined>(undefined);
  const players = accounts.value;

  async function read(stamp?: number): Promise<Entries> {
    // Where boards are hidden, a player's figures take their own key.
    const replies = await Promise.all(
      players.map(({ name, token }) =>
        readAsMember("GET /api/contests/{id}", {
          id,
          query: { player: name, limit: 1, stamp },
          token: showsBoards.value ? undefined : token,
        }),
      ),
    );
    const own = players.map(({ name }, index): [string, OwnStanding | null] => {
      const [before, now] = [shown.current?.get(name), replies[index]?.own ?? null];
      // While the match screen is still showing the last moves, a new score would give away the result.
      return [name, before && now && now.played !== before.played && isResultHeld(name) ? before : now];
    });
    const exits = new Map(players.map(({ name }, index) => [name, replies[index]?.exit]));
    return { contest: replies[0] as ContestReply, own: new Map(own), exits };
  }

  const settled = players.map((account) => `${account.name} ${profileOf(account)?.gamesPlayed}`).join();
  const { value, isStale, refresh } = useLive<Entries>(
    {
      read,
      topics: [{ follow: "contest", id }],
      dueAt: ({ contest }) => contest.dueAt,
      pollMs: pollMsOf,
      isFinal: ({ contest }) => contest.status === "finished",
    },
    [settled],
  );
  // After a failed read, keep showing the last good one.
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  // A finished contest is not read again, so it would never learn that the house rules now hide it.
  const isHidden = !betting.value && !!latest.current && hasPurse(latest.current.contest);
  const entries = latest.current && !isHidden ? { ...latest.current, isStale, refresh } : undefined;
  shown.current = entries?.own;
  useLayoutEffect(() => publish(id, entries), [value, isStale, isHidden]);
  useLayoutEffect(() => () => publish(id, undefined), []);
  return entries;
}
