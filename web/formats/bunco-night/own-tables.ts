import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { serverNow } from "../../client/clock.ts";
import { type Load, useLoad } from "../../client/use-live.ts";
import { tablesVisited } from "../../features/contests/rounds.tsx";
import { LiveMatch } from "../../features/matches/live.ts";
import { accountAt, accountOf, accounts, profileOf } from "../../state/accounts.ts";
import { feedWith, ownerOf, readMatch } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { forgetOwnMatches, ownMatches } from "../../state/own-matches.ts";
import type { NightContest } from "./night.ts";
import { latestTables, type NightTable } from "./night.ts";

/** The end of a round stays on the screen for at least this long. */
export const ENDING_MS = 3500;
/** Time to see the throw that ended a turn, before a shared screen shows another table. */
const GLANCE_MS = 1000;
/** A match with no more events than this has only just begun, so it is shown from its first throw. */
const FRESH_EVENTS = 8;

export type OwnTable = Pick<NightTable, "round" | "table"> & { matchId: string; live: LiveMatch };

export const hasEnded = ({ live }: OwnTable): boolean => !live.isBehind && !isOpen(live.match.value);

export function awaitsThrow({ live: { match } }: OwnTable): boolean {
  const { turn, seats } = match.value;
  return !!ownerOf(match.value, turn) && !seats[turn ?? 0]?.house;
}

async function open({ round, table, matchId: id }: NightTable): Promise<OwnTable> {
  const matchId = id as string;
  const match = feedWith(matchId)?.match.peek() ?? (await readMatch(matchId));
  return { round, table, matchId, live: new LiveMatch(match, isOpen(match) && match.seq <= FRESH_EVENTS) };
}

/** The tables at which this screen's players sit. Those of one round stay until the next round's are loaded. */
export function useOwnTables(contest: NightContest, refresh: () => Promise<void>): Load<OwnTable[]> {
  const wanted = latestTables(contest).filter(({ names }) => names.some((name) => accountAt(contest, name)));
  const loading = useLoad(() => Promise.all(wanted.map(open)), [wanted.map(({ matchId }) => matchId).join()]);
  const tables = loading.value;
  useEffect(() => {
    for (const { matchId } of tables ?? []) tablesVisited.add(matchId);
    const stops = tables?.map(({ live }) => live.follow()) ?? [];
    return () => {
      for (const stop of stops) stop();
    };
  }, [tables]);

  // A player's profile names their new table before the contest's change notice arrives, so read the contest then.
  const isKnown = (id?: string | null): boolean => contest.tables.some(({ matchId }) => matchId === id);
  const unknown = accounts.value.flatMap((account) => profileOf(account)?.matchId ?? []).filter((id) => !isKnown(id));
  useEffect(() => {
    if (unknown.length) refresh();
  }, [unknown.join()]);

  // Shortly before the next round, skip any throws that are still being shown, to leave time to see the result.
  const { nextRoundAt } = contest.party;
  useEffect(() => {
    if (!nextRoundAt) return;
    const showEndings = (): void => {
      for (const { live } of tables ?? []) live.skip();
    };
    const timer = setTimeout(showEndings, Date.parse(nextRoundAt) - ENDING_MS - serverNow());
    return () => clearTimeout(timer);
  }, [nextRoundAt, tables]);
  return loading;
}

/** The night's page shows how each round ended, so this drops the notices that would say it again on other screens. */
export function useDismissRoundNotices({ tables }: NightContest): void {
  const ended = ownMatches.value.filter(
    ({ id, name }) => profileOf(accountOf(name))?.matchId !== id && tables.some(({ matchId }) => matchId === id),
  );
  useLayoutEffect(() => forgetOwnMatches((each) => ended.includes(each)));
}

/** Which table to show, when players who share a screen sit at several. It switches to one that waits for a throw. */
export function useTableInView(tables: OwnTable[]): [OwnTable | undefined, (matchId: string) => void] {
  const [chosen, choose] = useState("");
  const shown = tables.find(({ matchId }) => matchId === chosen) ?? tables[0];
  const ended = shown && hasEnded(shown);
  const waiting = shown && awaitsThrow(shown) ? undefined : tables.find(awaitsThrow);
  const next = (waiting ?? (ended ? tables.find((table) => !hasEnded(table)) : undefined))?.matchId;
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => choose(next), waiting ? GLANCE_MS : ENDING_MS);
    return () => clearTimeout(timer);
  }, [next, !waiting]);
  return [shown, choose];
}
