import { useLayoutEffect, useRef } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { useLiveLoad } from "../../client/live-load.ts";
import { readAsMember } from "../../client/reading.ts";
import { accounts, isResultHeld, profileOf } from "../../state/accounts.ts";
import { type Entries, type Entry, followedContests } from "../setup/purse.ts";
import { useReadWhenDue } from "./due.ts";

function publish(id: string, entries: Entries | null | undefined): void {
  const { [id]: _, ...others } = followedContests.peek();
  followedContests.value = entries === undefined ? others : { ...followedContests.peek(), [id]: entries };
}

/** Keeps this browser's players' places in a contest up to date, for the whole page. */
export function useEntries(id: string): Entries | undefined {
  const shown = useRef<Entries["own"] | undefined>(undefined);
  const players = accounts.value;

  async function read(stamp = Date.now()): Promise<Omit<Entries, "refresh">> {
    const replies = await Promise.all(
      players.map(({ name }) =>
        readAsMember("GET /api/contests/{id}", { id, query: { player: name, limit: 1, stamp } }),
      ),
    );
    const own = players.map(({ name }, index): [string, Entry | null] => {
      const [before, now] = [shown.current?.get(name), replies[index]?.own ?? null];
      // A new score would give away an ending that is still being told.
      return [name, before && now?.played !== before.played && isResultHeld(name) ? before : now];
    });
    return { contest: replies[0] as ContestReply, own: new Map(own) };
  }

  const settled = players.map((account) => `${account.name} ${profileOf(account)?.gamesPlayed}`).join();
  const { value, error, refresh } = useLiveLoad({ follow: "contest", id }, read, [settled]);
  useReadWhenDue(value?.contest.dueAt, refresh);
  // A read that fails leaves things as they were.
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  const entries = latest.current && { ...latest.current, refresh };
  shown.current = entries?.own;
  useLayoutEffect(() => publish(id, entries ?? (error ? undefined : null)), [value, error]);
  useLayoutEffect(() => () => publish(id, undefined), []);
  return entries;
}
