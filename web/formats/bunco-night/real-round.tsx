// A Bunco night at real tables, as the desk, the big screen and a phone all see it.

import type { JSX } from "preact";
import { call } from "../../client/api.ts";
import { allowSound } from "../../client/tone.ts";
import type { ContestProps } from "../../features/contests/format.ts";
import type { RealRound, RealTable } from "../../features/real-dice/round.ts";
import { Step } from "../../features/real-dice/steps.tsx";
import { latestTables, moveOf, type NightContest, type NightTable, TEAMS, tableName } from "./night.ts";

const titled = (table: NightTable): RealTable => ({
  ...table,
  title: tableName(table.table),
  isHead: table.table === 1,
});

export function realRoundOf(contest: NightContest): RealRound {
  const { round, rounds } = contest.party;
  const tables = latestTables(contest).map(titled);
  const awaited = tables.filter(({ winners }) => !winners.length).length;
  return { number: round, isLast: round === rounds, tables, sides: TEAMS, awaited };
}

/** Between rounds: the next round's tables. */
export function nextRealTables({ party: { round, nextTables } }: NightContest): RealTable[] | undefined {
  return nextTables?.map((names, index) =>
    titled({ round: round + 1, table: index + 1, matchId: null, names, winners: [], points: [], buncos: [] }),
  );
}

/** Where someone at one of the next tables comes from. */
export function Move({ contest, to, seat }: { contest: NightContest; to: RealTable; seat: number }): JSX.Element {
  const move = moveOf(latestTables(contest), to.names[seat], to.table);
  return <small class={move === "stays" ? "real-move" : "real-move moves"}>{move}</small>;
}

interface BellProps extends ContestProps<NightContest> {
  token: string;
  /** Called at the tap, which lets this page make sounds. */
  onRing: () => void;
}

export function BellButton({ contest: { id, party }, refresh, token, onRing }: BellProps): JSX.Element | null {
  async function ring(): Promise<void> {
    allowSound();
    onRing();
    await call("POST /api/contests/{id}", { id, token, body: { bell: party.round } });
    await refresh();
  }
  return party.bell ? null : <Step work={ring}>Ring the bell</Step>;
}
