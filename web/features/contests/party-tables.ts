import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { hallNow } from "../../client/clock.ts";
import { type Load, useLoad } from "../../client/load.ts";
import { onWake } from "../../client/wake.ts";
import { accountAt, accountOf, accounts, profileOf } from "../../state/accounts.ts";
import { isOpen } from "../../state/match-memory.ts";
import { forgetSittings, sittings } from "../../state/own-matches.ts";
import { LiveMatch, ownerOf } from "../matches/live.ts";
import { readMatch } from "../matches/load.ts";
import { tablesVisited } from "./party-lead.ts";
import { latestTables, type PartyTable } from "./party-seating.ts";

/** A round's ending is on the screen for at least this long. */
export const ENDING_MS = 3500;
/** Time to see the throw that ended a turn, before a shared screen shows another table. */
const GLANCE_MS = 1000;
/** A story this short has only just begun, and is told from its start. */
const FRESH_EVENTS = 8;

export type OwnTable = Pick<PartyTable, "round" | "table" | "matchId"> & { live: LiveMatch };

export const isBehind = ({ live }: OwnTable): boolean => live.shown.value.until < live.match.value.seq;
export const hasEnded = (table: OwnTable): boolean => !isBehind(table) && !isOpen(table.live.match.value);

export function awaitsThrow({ live: { match } }: OwnTable): boolean {
  const { turn, seats } = match.value;
  return !!ownerOf(match.value, turn) && !seats[turn ?? 0]?.house;
}

async function open({ round, table, matchId }: PartyTable): Promise<OwnTable> {
  const match = await readMatch(matchId);
  return { round, table, matchId, live: new LiveMatch(match, isOpen(match) && match.seq <= FRESH_EVENTS) };
}

/** The tables at which this screen's players sit. Those of one round stay until the next round's are loaded. */
export function useOwnTables(contest: ContestReply, refresh: () => Promise<void>): Load<OwnTable[]> {
  const wanted = latestTables(contest).filter(({ names }) => names.some((name) => accountAt(contest, name)));
  const loading = useLoad(() => Promise.all(wanted.map(open)), [wanted.map(({ matchId }) => matchId).join()]);
  const { value: tables, error, retry } = loading;
  useEffect(() => error && onWake(retry), [error]);
  useEffect(() => {
    for (const { matchId } of tables ?? []) tablesVisited.add(matchId);
    const stops = tables?.map(({ live }) => live.follow()) ?? [];
    return () => {
      for (const stop of stops) stop();
    };
  }, [tables]);

  // A player hears of their new table sooner than the contest's followers do.
  const isKnown = (id?: string | null): boolean => !!contest.tables?.some(({ matchId }) => matchId === id);
  const unknown = accounts.value.flatMap((account) => profileOf(account)?.matchId ?? []).filter((id) => !isKnown(id));
  useEffect(() => {
    if (unknown.length) refresh();
  }, [unknown.join()]);

  const nextRoundAt = contest.party?.nextRoundAt;
  useEffect(() => {
    if (!nextRoundAt) return;
    const showEndings = (): void => {
      for (const { live } of tables ?? []) live.skip();
    };
    const timer = setTimeout(showEndings, Date.parse(nextRoundAt) - ENDING_MS - hallNow());
    return () => clearTimeout(timer);
  }, [nextRoundAt, tables]);
  return loading;
}

/** The night's page tells how each round went, so no other screen needs to. */
export function useRoundsTold({ tables = [] }: ContestReply): void {
  const told = sittings.value.filter(
    ({ id, name }) => profileOf(accountOf(name))?.matchId !== id && tables.some(({ matchId }) => matchId === id),
  );
  useLayoutEffect(() => forgetSittings((each) => told.includes(each)));
}

/** Players who share a screen may sit at several tables. It turns to the one that waits for a throw. */
export function useTableInView(tables: OwnTable[]): [OwnTable | undefined, (matchId: string) => void] {
  const [chosen, choose] = useState("");
  const shown = tables.find(({ matchId }) => matchId === chosen) ?? tables[0];
  const ended = shown && hasEnded(shown);
  const calling = shown && awaitsThrow(shown) ? undefined : tables.find(awaitsThrow);
  const next = (calling ?? (ended ? tables.find((table) => !hasEnded(table)) : undefined))?.matchId;
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => choose(next), calling ? GLANCE_MS : ENDING_MS);
    return () => clearTimeout(timer);
  }, [next, !calling]);
  return [shown, choose];
}
